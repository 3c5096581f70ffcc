"""Opening a picture or an attached table of the screen in the system's viewer."""

from collections.abc import Iterator

from textual.screen import Screen

from examfit.engine.base.errors import InputError
from examfit.engine.session.files import open_in_viewer
from examfit.engine.text.blocks import files_in
from examfit.engine.text.files import File
from examfit.i18n import _
from examfit.tui import wording
from examfit.tui.inputs.card import CardInput
from examfit.tui.inputs.question import QuestionView
from examfit.tui.screens.dialogs import Pick
from examfit.tui.screens.host import Host
from examfit.tui.widgets.menu import Row
from examfit.tui.widgets.text import Doc


def open_shown_file(app: Host) -> None:
    """Asks which one, where the screen shows several."""

    def open_file(file: File | None) -> None:
        try:
            if file:
                app.tell(open_in_viewer(app.desk, file))
        except InputError as error:
            app.tell(str(error), is_fault=True)

    match files := files_in(list(_shown(app.screen))):
        case []:
            app.tell(_("No picture or data file is shown here."))
        case [only]:
            open_file(only)
        case _:
            rows = [Row((f"{n}  {file.caption}",), file) for n, file in enumerate(files, 1)]
            app.push_screen(Pick(_("Pictures and data"), rows), open_file)


def _shown(screen: Screen[object]) -> Iterator[object]:
    """A key's pictures are among them only once the key is in sight."""
    yield from (doc.markdown for doc in screen.query(Doc))
    for view in screen.query(QuestionView):
        yield [wording.asked(view.variant, part) for part in view.variant.parts]
        yield [each.back for each in view.inputs if isinstance(each, CardInput) and each.turned]
        yield view.variant if view.result else ()
