"""The macros that stand for one symbol, and the roles of plain characters."""

from examfit.engine.text.latex.tree import AccentKind, Font, Role, Symbol

_NAMED: dict[Role, str] = {
    "letter": """
        alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ
        iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς
        tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ
        Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω ell ℓ hbar ℏ imath ı jmath ȷ partial ∂ nabla ∇
        infty ∞ emptyset ∅ varnothing ∅ top ⊤ intercal ⊤ bot ⊥ forall ∀ exists ∃ nexists ∄ neg ¬
        lnot ¬ dots … ldots … dotsc … dotsb ⋯ cdots ⋯ vdots ⋮ ddots ⋱ R ℝ N ℕ Z ℤ Q ℚ aleph ℵ
        angle ∠ triangle △ square □ Box □ checkmark ✓ dagger † euro € $ $ # # & & _ _
    """,
    "binary": """
        cdot · cdotp · times × div ÷ pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet • cup ∪ cap ∩
        setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ oplus ⊕ otimes ⊗ odot ⊙ bmod mod mod mod
    """,
    "relation": """
        le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ lt < gt > ne ≠ neq ≠ approx ≈ sim ∼ simeq ≃
        cong ≅ equiv ≡ propto ∝ ll ≪ gg ≫ nleq ≰ ngeq ≱ lesssim ≲ gtrsim ≳ in ∈ notin ∉ ni ∋
        subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ mid | parallel ∥ perp ⊥ to → rightarrow →
        longrightarrow → leftarrow ← gets ← longleftarrow ← leftrightarrow ↔ Rightarrow ⇒
        Longrightarrow ⇒ implies ⇒ Leftarrow ⇐ impliedby ⇐ Leftrightarrow ⇔ Longleftrightarrow ⇔
        iff ⇔ nRightarrow ⇏ mapsto ↦ uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ coloneqq :=
        triangleq ≜ doteq ≐ therefore ∴
    """,
    "large": "sum ∑ prod ∏ int ∫ iint ∬ oint ∮ bigcup ⋃ bigcap ⋂",
    "open": "{ { lbrace { lbrack [ langle ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖",
    "close": "} } rbrace } rbrack ] rangle ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖",
    "punctuation": "colon :",
    "mark": "% % prime ′ degree ° vert | Vert ‖ | ‖ backslash \\",
}
_EXTREMES = "min max argmin argmax lim limsup liminf sup inf"
_FUNCTIONS = f"""
    log ln lg exp sin cos tan cot sec csc sinh cosh tanh arcsin arccos arctan arg det dim deg gcd
    ker Pr {_EXTREMES}
"""
# A space is as wide as its text: thin, normal, a quad, two quads.
SPACES = {
    **dict.fromkeys((",", ":", ">", "thinspace"), "\u2009"),
    **dict.fromkeys((";", " ", "enspace", "space"), " "),
    "quad": "\u2003",
    "qquad": "\u2003\u2003",
}


def _named() -> dict[str, Symbol]:
    symbols = {name: Symbol(name, "function") for name in _FUNCTIONS.split()}
    symbols |= {name: Symbol(text, "space") for name, text in SPACES.items()}
    for role, table in _NAMED.items():
        words = table.split()
        for name, text in zip(words[::2], words[1::2], strict=True):
            symbols[name] = Symbol(text, role)
    return symbols


MACROS = _named()
_TYPED: dict[Role, str] = {
    "binary": "+−",
    "relation": "=<>:",
    "open": "([",
    "close": ")]",
    "punctuation": ",;",
    "mark": "/!.|%",
}
CHARACTERS = {
    **{symbol.text: symbol for symbol in MACROS.values()},
    **{text: Symbol(text, role) for role, texts in _TYPED.items() for text in texts},
    "-": Symbol("−", "binary"),
    "*": Symbol("∗", "binary"),
    "'": Symbol("′", "mark"),
    "~": Symbol(" ", "space"),
}
WITH_LIMITS = frozenset(
    ["∑", "∏", "⋃", "⋂", "min", "max", "argmin", "argmax", "lim", "limsup", "liminf", "sup", "inf"]
)

ACCENTS: dict[str, AccentKind] = {
    "hat": "hat",
    "widehat": "hat",
    "bar": "bar",
    "overline": "overline",
    "tilde": "tilde",
    "widetilde": "tilde",
    "dot": "dot",
    "ddot": "ddot",
    "vec": "vec",
    "overrightarrow": "vec",
    "underline": "underline",
    "cancel": "cancel",
}
FONTS: dict[str, Font] = {
    "mathrm": "upright",
    "mathsf": "upright",
    "mathtt": "upright",
    "mathit": "italic",
    "mathbf": "bold",
    "boldsymbol": "bold",
    "bm": "bold",
    "mathbb": "blackboard",
    "mathcal": "script",
    "mathscr": "script",
}
TEXTS: dict[str, Font] = {
    **dict.fromkeys(("text", "textrm", "textnormal", "textsf", "texttt", "mbox"), ""),
    **dict.fromkeys(("textit", "emph"), "italic"),
    "textbf": "bold",
}
# Sizes and styles, which the layout chooses for itself.
_STYLES = "! displaystyle textstyle scriptstyle limits nolimits nonumber notag hline rm bf it"
IGNORED = frozenset(_STYLES.split()) | {
    size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")
}
IGNORED_WITH_ARGUMENT = frozenset(("color", "textcolor", "label", "phantom", "vphantom"))
