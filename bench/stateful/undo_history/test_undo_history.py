import unittest

from undo_history import HistoryError, UndoHistory


class UndoHistoryTest(unittest.TestCase):
    def test_undo_then_redo(self):
        history = UndoHistory("a")
        history.edit("b")
        assert history.undo() == "a"
        assert history.redo() == "b"

    def test_depth_limit(self):
        history = UndoHistory("a", depth=1)
        history.edit("b")
        history.edit("c")
        assert history.undo() == "b"
        with self.assertRaises(HistoryError):
            history.undo()

    def test_unchanged_text_is_ignored(self):
        history = UndoHistory("a")
        assert not history.edit("a")
        assert history.undo_count == 0

    def test_saving_clears_dirty(self):
        history = UndoHistory()
        history.edit("a")
        assert history.dirty
        history.mark_saved()
        assert not history.dirty

    def test_nothing_to_redo(self):
        with self.assertRaises(HistoryError):
            UndoHistory().redo()


if __name__ == "__main__":
    unittest.main()
