// Each character on its own, to learn which of them no font has.

#set document(date: datetime(year: 2000, month: 1, day: 1))
#for character in sys.inputs.characters.codepoints() { par(character) }
