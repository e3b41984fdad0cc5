"""Pictures load late, keep users' text as text, ignore their style, and say what they hold."""

from io import BytesIO

import pytest
from matplotlib import pyplot, style
from PIL import Image

import knightlib as kl
from knightlib import figures
from knightlib.figures.picture import canvas, house_style, snapshot

PICTURES = [
    lambda title: figures.board(title, radius=1, groups={title: [2]}),
    lambda title: figures.walks(kl.greedy_walk(3), names=[title]),
    lambda title: figures.queens(title, [1, 3], 4),
    lambda title: figures.maze(title, "S.E"),
    lambda title: figures.tree(title, kl.queens_search(2), label=lambda _: title),
]


@pytest.mark.parametrize("draw", PICTURES)
def test_text_stays_text_whatever_the_users_style(draw):
    title = "$$ <Ann> $$"
    with style.context("dark_background"):
        styled = draw(title)
    assert styled == draw(title)
    assert "<Ann>" not in styled.html()


def test_a_plot_keeps_its_own_background_and_takes_a_description():
    with style.context("dark_background"):
        pyplot.plot([1, 2])
        picture = figures.plot("A line.", "From 1 to <2>")
    assert max(Image.open(BytesIO(picture.png)).convert("RGB").getpixel((0, 0))) < 20
    assert "<details" in picture.html() and "From 1 to &lt;2&gt;" in picture.html()


def test_a_log_axis_still_has_its_powers_of_ten():
    with house_style():
        figure, axes = canvas("Log", 2, 2)
        axes.set(xscale="log", xlim=(1, 100))
        axes.set_axis_on()
        snapshot(figure, "Log")
    assert all(label.get_window_extent().width < 40 for label in axes.get_xticklabels())


def test_a_maze_can_be_rebuilt_from_its_description():
    marks = {"wall": "#", "open": ".", "start": "S", "exit": "E"}
    lines = figures.maze("A maze", kl.MAZE).description.splitlines()[1:]
    rows = ["".join(marks[word] for word in line.split(": ")[1].split(", ")) for line in lines]
    assert rows == kl.MAZE.split()


def test_a_board_gives_its_rows_and_marks():
    board = figures.board("Base 2", base=2, radius=1, path=[1, 10], groups={"few": [7, 2, 3, 4]})
    for words in ("y = 1: 101, 100, 11", "few: 2 to 4, 7", "in order: 1, 10"):
        assert words in board.description
    both = figures.row(board, figures.queens("Two", [0, 1], 4)).description
    assert board.description in both and "attack each other: rows 0 and 1" in both


def test_a_shape_too_large_to_list_has_an_outline():
    ring = figures.board("Ring 20", groups={"ring": range(39**2 + 1, 41**2 + 1)}).description
    assert "y = 20: x is -20 to 20" in ring and "y = 0: x is -20, 20" in ring


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: figures.board(kl.greedy_walk(4)), r"title first.*figures\.walks"),
        (lambda: figures.board("A", groups=[1, 2]), "groups must be a dict"),
        (lambda: figures.board("A", groups={"one": 1}), "must be a list"),
        (lambda: figures.board("A", size=400), "from 0.5 to 20; got 400"),
        (lambda: figures.board("A", around=10**40), "around must be a whole number from 1 to"),
        (lambda: figures.board("A", path=[10**40]), "square must be a whole number from 1 to"),
        (lambda: figures.board("A", links=[1, 10]), "pairs"),
        (lambda: figures.walks(kl.greedy_walk(3), names=1), "one name for each"),
        (lambda: figures.queens([1, 3], [1, 3], 4), "title first"),
        (lambda: figures.queens("A", 4, 4), "columns must be a list"),
        (lambda: figures.maze("A", "S.E", path=[1]), "pairs"),
        (lambda: figures.maze("A", "S.E", size="big"), "inches"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()
