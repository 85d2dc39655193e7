package org.sigmagames.graphs.grids;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.Refusals.assertRefused;
import static org.sigmagames.graphs.Refusals.assertTooLarge;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.graphs.Rule;

class BoardTest {
  @Test
  void theCrossIsTheGridOnEveryTopologyAndUnderBothRules() {
    for (int rows = 1; rows <= 5; rows++) {
      for (int columns = 1; columns <= 5; columns++) {
        Board board = Board.of(rows, columns);
        assertSameGame(Grid.of(rows, columns), board);
        assertSameGame(Grid.cylinder(rows, columns), board.wrapped(false, true));
        assertSameGame(Grid.torus(rows, columns), board.wrapped(true, true));
      }
    }
  }

  @Test
  void namedStencilsToggleTheirShapes() {
    assertEquals(0, Board.of(5, 5).game(Stencil.KNIGHT).nullity());
    assertToggles("1000/0010/0100", Stencil.KNIGHT, 0, 0);
    assertToggles("1010/0100/1010", Stencil.DIAGONAL, 1, 1);
    assertToggles("0011/0011/0000", Stencil.KING, 0, 3);
    assertToggles("0001/1_10", Stencil.ROW_AND_COLUMN.withoutCentre(), 1, 3);
    assertToggles("0100/0110/0000", Stencil.parse("010/011/000"), 1, 1);
  }

  @Test
  void holesAreNoCells() {
    Board board = Board.parse("_#_/#.#");
    assertEquals(
        List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1), new Cell(1, 2)), board.cells());
    assertEquals("_1_/1_1", board.without(Set.of(new Cell(1, 1))).toString());
    assertThrows(IllegalArgumentException.class, () -> board.without(Set.of(new Cell(0, 3))));
  }

  @Test
  void boardsAreValues() {
    Board board = Board.parse("01/1_");
    Board same = Board.parse(".#/##").without(Set.of(new Cell(1, 1)));
    assertEquals(board, same);
    assertEquals(board.hashCode(), same.hashCode());
    for (String other : List.of("011_", "01/10", "11/1_")) {
      assertNotEquals(board, Board.parse(other));
    }
    assertNotEquals(board, board.wrapped(true, false));
    assertNotEquals(board, board.wrapped(false, true));
  }

  @Test
  void stencilsAreValuesThatPrintAsTheyAreDrawn() {
    Stencil padded = Stencil.parse("00100/01010/00100");
    assertEquals(Stencil.CROSS.withoutCentre(), padded);
    assertEquals(Stencil.CROSS.withoutCentre().hashCode(), padded.hashCode());
    assertNotEquals(Stencil.CROSS, padded);
    assertNotEquals(Stencil.CROSS, Stencil.ROW_AND_COLUMN);
    assertEquals("010/101/010", padded.toString());
    for (String drawing : List.of("0", "1", "10100", "00000/00100/01001")) {
      assertEquals(drawing, Stencil.parse(drawing).toString());
    }
    assertEquals("row and column", Stencil.ROW_AND_COLUMN.toString());
  }

  @Test
  void everySpellingIsOneBoard() {
    for (String text :
        List.of(
            "010/110",
            ".#./##.",
            ". O .\r\nO O . \r\n",
            "\uFEFFLevel 10\n\n0;1;0\n;;\n1;1;0\n",
            "\uFEFF0,1,0\r\n1,1,0\r\n",
            "# from the phone\n.x.\nXx.",
            "Lights Out 10x10 - no. 100\n010\n110",
            "[[0, 1, 0],\n [1, 1, 0]]")) {
      assertEquals("010/110", Board.parse(text).toString(), text);
    }
  }

  @Test
  void doubtfulTextNamesItsCause() {
    Map.of(
            "010/11",
            "row 2: the row has 2 cells",
            "01l\n110",
            "line 1: 'l' is no cell",
            "Nothing,1,0\n1,1,0",
            "line 1: 'N' is no cell",
            "1;1;0\n#VALUE!;1;0",
            "line 2: ",
            "0,,1/1,,1",
            "a cell is empty",
            "XO/OX",
            "'X' and 'O'",
            "0.1/111",
            "'0' and '.'",
            "-#-/###",
            "dark cell or a hole",
            "11\n 11",
            "line 2: the row is indented",
            " \n",
            "no row")
        .forEach(
            (text, cause) -> {
              Exception e = assertThrows(IllegalArgumentException.class, () -> Board.parse(text));
              assertTrue(e.getMessage().contains(cause), e.getMessage());
            });
    assertThrows(IllegalArgumentException.class, () -> Stencil.parse("11/11"));
    assertThrows(TooLargeException.class, () -> Board.of(100_000, 100_000));
  }

  @Test
  void proseIsSkippedAsATitleOrAsAComment() {
    for (String text :
        List.of(
            "Map\n010\n110",
            "None of the corners\n010\n110",
            "Puzzle 1000000\n010\n110",
            "010\n# halfway\n110",
            "010\n% halfway\n110")) {
      assertEquals("010/110", Board.parse(text).toString(), text);
    }
    assertRefused("line 2: 'h' is no cell", () -> Board.parse("010\nhalfway\n110"));
    assertRefused("or delete the line if it is a title", () -> Board.parse("Map 111\n110"));
  }

  @Test
  void aRowOfNonValuesIsNoTitleAndNoComment() {
    for (String row :
        List.of(
            "NaN,NaN,NaN",
            "NaN NaN 1",
            "NaN, NaN, 1",
            "\"null\",\"null\",\"1\"",
            "None;None;X",
            "TRUE,FALSE,TRUE",
            "#N/A #N/A #N/A",
            "#VALUE!,#VALUE!,#NAME?")) {
      assertRefused("line 1: ", () -> Board.parse(row + "\n1,1,0"));
      assertRefused("line 2: ", () -> Board.parse("1,1,0\n" + row));
    }
  }

  @Test
  void refusalsNameTheShape() {
    assertRefused("a 2x3 stencil has no middle", () -> Stencil.parse("111/111"));
    assertRefused("a 3x2 stencil has no middle", () -> Stencil.parse("11/11/11"));
    assertTooLarge("cells, not 50000x60000", () -> Board.of(50_000, 60_000));
    assertTooLarge("a 40000x50000 board needs", () -> Board.of(40_000, 50_000));
  }

  private static void assertSameGame(Grid grid, Board board) {
    assertEquals(grid.game().pressMatrix(), board.game(Stencil.CROSS).pressMatrix());
    assertEquals(
        grid.under(Rule.SIGMA).game().pressMatrix(),
        board.game(Stencil.CROSS.withoutCentre()).pressMatrix());
  }

  private static void assertToggles(String effect, Stencil stencil, int row, int column) {
    Board board = Board.parse(effect);
    assertEquals(board.lit(), board.game(stencil).effectOf(Set.of(new Cell(row, column))));
  }
}
