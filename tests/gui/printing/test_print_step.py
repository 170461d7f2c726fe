import gc
import threading
from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices, QPageSize
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QProgressBar, QProgressDialog

from beachhead.army import Role
from beachhead.battle.values import Battle
from beachhead.gui import dialogs
from beachhead.gui.documents.battle import BattleDocument
from beachhead.gui.printing import preview, printer
from beachhead.gui.printing.choices import Job
from beachhead.gui.printing.step import PrintStep
from beachhead.gui.settings import write_setting
from beachhead.sheets.options import DEFAULT_SECTIONS, Copy, Paper, Section
from tests.gui.driving import click, find, settle
from tests.sheets.printed import fought, opened, pages_of, printed, text_of, typical


@pytest.fixture
def open_step(qtbot):
    steps = []

    def open_step(battle=None):
        step = PrintStep(BattleDocument(battle or typical()))
        qtbot.addWidget(step)
        step.resize(1000, 600)
        step.show()
        steps.append(step)
        return step

    yield open_step
    # The tests' own use of PDFium does not take the preview's lock.
    for step in steps:
        if step.ui.preview.isVisible():
            shown(qtbot, step)


def shown(qtbot, step):
    """The pack in the preview, once that has caught up."""
    qtbot.waitUntil(lambda: step.is_current and step.ui.preview.is_sharp, timeout=30_000)
    return step.ui.preview.pack


def choose(box, caption):
    while box.currentText() != caption:
        assert box.isEnabled()
        QTest.keyClick(box, Qt.Key.Key_Down if box.findText(caption) > box.currentIndex() else Qt.Key.Key_Up)


def test_the_preview_follows_ticks_and_edits_and_is_what_is_saved(qtbot, open_step, answers, tmp_path):
    step = open_step()
    assert "2 leaks" in text_of(shown(qtbot, step))
    click(step.ticks[Section.CRAFT_CARDS])
    step.document.apply("Rename", lambda battle: replace(battle, title="Cape Wrath"))
    pack = shown(qtbot, step)
    assert "2 leaks" not in text_of(pack)
    answers.files.append(tmp_path / "pack.pdf")
    click(step.ui.save_button)
    assert (tmp_path / "pack.pdf").read_bytes() == pack.pdf
    assert answers.suggested == ["Cape Wrath.pdf"]


def test_saving_does_not_wait_for_the_preview(qtbot, open_step, answers, tmp_path):
    step = open_step()
    shown(qtbot, step)
    choose(step.ui.paper, "Letter")
    choose(step.ui.ink, "Ink-saving")
    answers.files.append(tmp_path / "pack.pdf")
    click(step.ui.save_button)
    settle(qtbot, step)
    assert (tmp_path / "pack.pdf").read_bytes() == printed(typical(), paper=Paper.LETTER, ink_saving=True).pdf


def test_pages_are_drawn_off_the_windows_thread_and_can_be_paged_through(qtbot, open_step, monkeypatch):
    threads, rasterise = set(), preview.rasterise
    monkeypatch.setattr(
        preview, "rasterise", lambda *a: threads.add(threading.current_thread()) or rasterise(*a)
    )
    step = open_step()
    pack = shown(qtbot, step)
    picture = step.ui.preview.viewport().grab().toImage()
    assert any(picture.pixelColor(350, y).blue() > picture.pixelColor(350, y).red() + 20 for y in range(500))
    choose(step.ui.contents, "Manifest")
    assert step.ui.page_label.text() == f"Page {dict(pack.bookmarks)['Manifest']} of {pack.pages}"
    QTest.keyClick(step.ui.preview, Qt.Key.Key_End)
    assert step.ui.contents.currentText() == "Defender: Imperial Guard"
    click(step.ui.zoom_in)
    assert step.ui.preview.horizontalScrollBar().maximum() > 0
    click(step.ui.fit_page)
    assert step.ui.preview.horizontalScrollBar().maximum() == 0
    assert threads
    assert threading.main_thread() not in threads


def test_garbage_is_collected_but_never_by_a_worker(qtbot, open_step):
    threads = set()
    step = open_step()
    gc.callbacks.append(lambda *_: threads.add(threading.current_thread()))
    try:
        shown(qtbot, step)
        qtbot.waitUntil(lambda: bool(threads))
    finally:
        gc.callbacks.pop()
    assert threads == {threading.main_thread()}


def test_choices_are_remembered(open_step):
    step = open_step()
    choose(step.ui.paper, "Letter")
    choose(step.ui.ink, "Ink-saving")
    click(step.ticks[Section.FORECAST])
    click(step.ticks[Section.BRIEFING])
    choose(step.ui.copy, "The defender (secret)")
    options = open_step().job.options
    assert (options.paper, options.ink_saving, options.copy) == (Paper.LETTER, True, Copy.DEFENDER)
    assert options.sections == DEFAULT_SECTIONS ^ {Section.FORECAST, Section.BRIEFING}


def test_spoilt_settings_are_passed_over(open_step):
    write_setting("print/copy", "nobody")
    assert open_step(Battle()).job.options.copy is Copy.BOTH


def test_showing_one_side_hides_the_others_pages_at_once(qtbot, open_step):
    step = open_step()
    choose(step.ui.subject, "Defender's army alone")
    assert shown(qtbot, step).title == "Imperial Guard"
    step.document.show_only(Role.ATTACKER)
    assert step.ui.preview.pack is None
    assert "Blue Squad" not in text_of(shown(qtbot, step))
    assert not step.ui.copy.isEnabled()
    assert step.ui.subject.findText("Defender's army alone") == -1


def test_a_section_that_a_copy_cannot_have_is_unticked_until_it_can(qtbot, open_step):
    step = open_step()
    tick = step.ticks[Section.DEFENCE]
    choose(step.ui.copy, "The attacker (secret)")
    assert (tick.isEnabled(), tick.isChecked()) == (False, False)
    choose(step.ui.copy, "The defender (secret)")
    assert (tick.isEnabled(), tick.isChecked()) == (True, True)
    choose(step.ui.subject, "Cut-outs")
    assert "The craft are the attacker's secret" in step.ui.about.text()


def test_an_empty_step_says_what_to_do(qtbot, open_step):
    step = open_step(Battle())
    assert step.empty.isVisible()
    assert not step.ui.save_button.isEnabled()
    step.document.apply("Add armies", lambda _: typical())
    for section in DEFAULT_SECTIONS:
        click(step.ticks[section])
    assert step.empty.text.text() == "Tick at least one section."


def test_warnings_are_shown(qtbot, open_step):
    step = open_step(replace(typical(), title="😀"))
    shown(qtbot, step)
    assert step.ui.warnings.isVisible()
    assert "U+1F600" in step.ui.warnings.text()


def test_a_file_that_cannot_be_written_is_reported(qtbot, open_step, answers, tmp_path):
    answers.files.append(tmp_path / "nowhere" / "pack.pdf")
    step = open_step()
    click(step.ui.save_button)
    settle(qtbot, step)
    assert "The folder does not exist" in answers.told[0]


def test_the_printer_gets_the_chosen_pages_at_true_scale(qtbot, open_step, monkeypatch, tmp_path):
    def accept(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "paper.pdf"))
        dialog.printer().setPageSize(QPageSize(QPageSize.PageSizeId.A3))
        dialog.printer().setFromTo(2, 3)
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", accept)
    step = open_step()
    choose(step.ui.subject, "Cut-outs")
    pack = shown(qtbot, step)
    assert "Radius 3″" in pages_of(pack.pdf)[0]
    click(step.ui.print_button)
    settle(qtbot, step)
    with opened((tmp_path / "paper.pdf").read_bytes()) as document:
        sizes = [(image["width"], image["height"]) for page in document.pages for image in page.images]
    assert sizes == [pytest.approx(pack.page_size, abs=0.5)] * 2


@pytest.fixture
def print_to(monkeypatch):
    """Accepts the print dialog, and gives the names of the jobs that it was asked about."""

    def print_to(path):
        names = []

        def accept(dialog):
            names.append(dialog.printer().docName())
            dialog.printer().setOutputFileName(str(path))
            dialog.printer().setFromTo(1, 3)
            return 1

        monkeypatch.setattr(QPrintDialog, "exec", accept)
        return names

    return print_to


def test_the_window_lives_while_pages_go_to_the_printer_and_cancelling_prints_none(
    qtbot, open_step, monkeypatch, print_to, tmp_path
):
    drawn, may_go_on, rasterise = [], threading.Event(), printer.rasterise

    def stall_on_the_second(pdf, index, scale):
        drawn.append(threading.current_thread())
        if index == 1:
            may_go_on.wait(30)
        return rasterise(pdf, index, 0.1)

    monkeypatch.setattr(printer, "rasterise", stall_on_the_second)
    print_to(tmp_path / "paper.pdf")
    step = open_step()
    shown(qtbot, step)
    click(step.ui.print_button)
    qtbot.waitUntil(lambda: [(b.value(), b.maximum()) for b in step.findChildren(QProgressBar)] == [(1, 3)])
    with qtbot.waitSignal(step.document.notice) as notice:
        click(find(step.findChild(QProgressDialog), "Cancel"))
    assert notice.args == ["Printing was cancelled. Nothing was sent."]
    may_go_on.set()
    drawn[0].join(0.3)
    settle(qtbot, step)
    assert len(drawn) == 2
    assert not (tmp_path / "paper.pdf").exists()
    assert threading.main_thread() not in drawn


def test_a_print_job_is_named_for_its_reader_and_says_when_it_is_done(qtbot, open_step, print_to, tmp_path):
    names, step = print_to(tmp_path / "paper.pdf"), open_step()
    choose(step.ui.copy, "The defender (secret)")
    shown(qtbot, step)
    with qtbot.waitSignal(step.document.exported, timeout=30_000) as done:
        click(step.ui.print_button)
    assert names == ["Gull Point (defender)"]
    assert done.args == ["Saved 3 pages as paper.pdf.", tmp_path / "paper.pdf"]


def test_a_printer_that_refuses_the_job_is_reported(qtbot, open_step, print_to, answers, tmp_path):
    print_to(tmp_path / "no such folder" / "paper.pdf")
    step = open_step()
    shown(qtbot, step)
    click(step.ui.print_button)
    settle(qtbot, step)
    assert "The printer did not take the job." in answers.told[0]


def test_a_saved_pdf_opens_from_its_notice(qtbot, open_window, answers, monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: asked.append(url) or False)
    window = open_window(typical(), "print")
    shown(qtbot, window.go_to("print"))
    answers.files.append(path := tmp_path / "pack #1.pdf")
    click(find(window, "Save as PDF…"))
    click(button := find(window.toast, "Open it"))
    assert [url.toLocalFile() for url in asked] == [path.as_posix()]
    assert window.toast.label.text().endswith(f"no program to open it with. The file is {path}.")
    assert button.isHidden()


def test_the_front_pages_fields_reach_the_page_and_can_be_undone(qtbot, open_step, answers, tmp_path):
    Image.new("RGB", (300, 200), "teal").save(badge := tmp_path / "badge.png")
    step = open_step()
    step.ui.tabs.setCurrentWidget(step.cover)
    QTest.keyClicks(step.cover.ui.club, "Fen Gamers")
    QTest.keyClicks(step.cover.ui.defender, "Ben")
    answers.files.append(badge)
    click(step.cover.ui.choose_picture)
    settle(qtbot, step)
    pack = shown(qtbot, step)
    assert all(each in pages_of(pack.pdf)[0] for each in ("Fen Gamers", "Ben · Imperial Guard"))
    assert b"/DCTDecode" in pack.pdf
    for _ in range(2):
        step.document.undo()
    assert (step.cover.ui.defender.text(), step.cover.ui.remove_picture.isEnabled()) == ("", False)
    assert step.document.battle.cover.club == "Fen Gamers"


def test_after_an_edit_the_first_page_shows_before_the_rest_is_made(qtbot, open_step, monkeypatch):
    step, may_go_on, render = open_step(), threading.Event(), Job.render
    old = shown(qtbot, step)
    before = step.ui.preview.viewport().grab().toImage()
    monkeypatch.setattr(Job, "render", lambda job: may_go_on.wait(30) and render(job))
    step.document.apply("Rename", lambda battle: replace(battle, title="Cape Wrath"))
    qtbot.waitUntil(lambda: step.ui.preview.viewport().grab().toImage() != before, timeout=20_000)
    assert step.ui.preview.pack is old
    may_go_on.set()
    assert shown(qtbot, step).title == "Cape Wrath"


def test_one_button_saves_the_whole_set_but_not_for_one_player(qtbot, open_step, monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "open_folder", lambda *_: tmp_path)
    step = open_step()
    with qtbot.waitSignal(step.document.exported, timeout=30_000) as done:
        click(step.ui.set_button)
    assert done.args[1] == tmp_path / "Gull Point to print"
    assert {path.stem for path in done.args[1].iterdir()} == {"attacker", "defender", "handout", "cut-outs"}
    step.document.show_only(Role.ATTACKER)
    assert not step.ui.set_button.isEnabled()


def test_only_the_sections_that_the_scenario_uses_are_offered(open_step):
    step = open_step(fought("pitched-battle"))
    hidden = {section for section, tick in step.ticks.items() if tick.isHidden()}
    assert hidden == {Section.FIRE_PLAN, Section.CRAFT_CARDS, Section.FORECAST}
