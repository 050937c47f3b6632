"""Makes the files beside this one with real writers. The tests don't run it.

It needs LibreOffice (Calc and Writer) and `pip install anki xlsxwriter`: python make.py
"""

import datetime
import pathlib
import subprocess
import tempfile

import xlsxwriter
from anki.collection import Collection, ExportAnkiPackageOptions

HERE = pathlib.Path(__file__).resolve().parent


def convert(source, kind, scratch):
    profile = f"-env:UserInstallation=file://{scratch}/profile"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", HERE, source]
    subprocess.run(command, check=True)


def workbook(path):
    book = xlsxwriter.Workbook(path)
    words = book.add_worksheet("Words")
    words.merge_range("B2:D2", "Spanish for the spring term")
    words.write_row("B3", ["Topic", "Word", "Meaning"])
    words.merge_range("B4:B5", "Animals")
    words.write_row("C4", ["el gato", "the cat"])
    words.write_rich_string("C5", "el ", book.add_format({"bold": True}), "pájaro")
    words.write("D5", "the bird 🐦")
    words.write_comment("D5", "A comment is no part of a cell.")
    words.merge_range("B6:B8", "Talk")
    words.write_row("C6", ['"hola"', 'say "hello"'])
    words.write_row("C7", ["uno\tdos", "one\ntwo"])
    words.write_row("C8", ["a <b> & c", "x < y"])

    book.add_worksheet("Empty")
    hidden = book.add_worksheet("Answers")
    hidden.write_row("A1", ["secret", "secreto"])
    hidden.hide()

    figures = book.add_worksheet("Figures & dates")
    for row, (name, value, pattern) in enumerate([
        ("date", datetime.date(1969, 7, 20), "d mmmm yyyy"),
        ("time", datetime.time(14, 5), "hh:mm"),
        ("share", 0.125, "0.0%"),
        ("price", 1234.5, '"£"#,##0.00'),
        ("agent", 7, "000"),
        ("half", 0.5, "# ?/?"),
        ("year", 1066, "General"),
        ("tenths", 0.1 + 0.2, "General"),
        ("truth", True, "General"),
    ]):
        figures.write(row, 0, name)
        figures.write(row, 1, value, book.add_format({"num_format": pattern}))
    figures.write_column("A10", ["sum", "joined"])
    figures.write_formula("B10", "=6*7", None, 42)
    figures.write_formula("B11", '=A1&"s"', None, "dates")
    figures.set_column("B:B", 30)

    book.add_worksheet("Typed").write_column("A1", ["sol - sun", "luna - moon", "mar - sea"])
    book.close()


def packages(scratch):
    collection = Collection(f"{scratch}/collection.anki2")
    models = collection.models
    vocabulary = models.new("Vocabulary")
    for name in ["Rank", "Audio", "English", "Kanji", "Remark"]:
        models.add_field(vocabulary, models.new_field(name))
    template = models.new_template("Recognition")
    template["qfmt"] = "{{Audio}}{{#Kanji}}{{furigana:Kanji}}{{/Kanji}}{{type:English}}"
    template["afmt"] = "{{FrontSide}}<hr id=answer>{{English}}<br>{{Remark}}" + " " * 200
    models.add_template(vocabulary, template)
    models.add(vocabulary)
    collection.media.write_data("neko.mp3", b"not much of a sound")

    for deck, kind, fields in [
        ("Spanish::Unit 2", "Basic", ["<b>el gato</b>", 'the "cat"<br>a pet']),
        ("Spanish::Unit 2", "Basic (and reversed card)", ["el perro", "the&nbsp;dog"]),
        ("Spanish::Unit 10", "Cloze", ["{{c1::Madrid}} is in {{c2::Spain}}", ""]),
        ("Asia::Japanese", "Vocabulary", ["1", "[sound:neko.mp3]", "cat", "猫[ねこ]", "common"]),
        ("Asia::Japanese", "Vocabulary", ["2", "", "dog", "犬[いぬ]", ""]),
    ]:
        note = collection.new_note(models.by_name(kind))
        note.fields = fields
        collection.add_note(note, collection.decks.id(deck))
    collection.decks.id("Nothing yet")

    for name, legacy in [("anki-new.apkg", False), ("anki-legacy.apkg", True)]:
        options = ExportAnkiPackageOptions(with_media=True, legacy=legacy)
        collection.export_anki_package(out_path=str(HERE / name), options=options, limit=None)
    collection.close()


with tempfile.TemporaryDirectory() as scratch:
    workbook(HERE / "xlsxwriter.xlsx")
    workbook(f"{scratch}/libreoffice.xlsx")
    convert(f"{scratch}/libreoffice.xlsx", "ods", scratch)
    convert(HERE / "libreoffice.ods", "xlsx", scratch)
    convert(HERE / "lesson.fodt", "docx", scratch)
    packages(scratch)
