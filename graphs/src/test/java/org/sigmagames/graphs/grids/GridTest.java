package org.sigmagames.graphs.grids;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.Refusals.assertTooLarge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.BitMatrix;
import org.sigmagames.gf2.BitVector;
import org.sigmagames.gf2.SparseBitMatrix;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.gf2.work.Heap;
import org.sigmagames.graphs.Game;
import org.sigmagames.graphs.Outcome;
import org.sigmagames.graphs.Rule;

class GridTest {
  private final Random random = new Random(1);

  @Test
  void polynomialsSparseAndDenseEliminationAgreeUpTo40x40() {
    IntStream.range(0, 40 * 40)
        .parallel()
        .forEach(
            shape ->
                everyKind(
                    shape / 40 + 1,
                    shape % 40 + 1,
                    grid -> {
                      SparseBitMatrix matrix = grid.game().pressMatrix();
                      assertEquals(matrix.factor().nullity(), grid.nullity(), grid::toString);
                      assertEquals(
                          matrix.rows() - matrix.toDense().rank(), grid.nullity(), grid::toString);
                    }));
  }

  @Test
  void everyAnswerCarriesItsProof() {
    int[] sides = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 17, 30, 63, 64, 65, 129};
    for (int rows : sides) {
      for (int columns : sides) {
        everyKind(rows, columns, this::checkAgainstItsMatrix);
      }
    }
  }

  @Test
  void largeAndThinBoardsAreSolved() {
    int[][] shapes = {{1019, 1019}, {1020, 1020}, {5, 100_019}, {20_003, 5}, {1, 65_537}};
    for (int[] shape : shapes) {
      everyKind(
          shape[0],
          shape[1],
          grid -> {
            checkProof(grid, grid.effectOf(randomBoard(grid)), true);
            checkProof(grid, randomBoard(grid), grid.isAlwaysSolvable());
          });
    }
  }

  @Test
  void publishedPuzzles() {
    Grid grid = Grid.of(5, 6);
    assertEquals(
        new Outcome.Solved<>(grid.cellsOf(BitVector.parse("101001 110101 001011 100100 010000"))),
        grid.solve(BitVector.parse("011010 100111 001001 100101 011100")));
    assertInstanceOf(
        Outcome.Impossible.class, Grid.of(2, 3).solve(Set.of(new Cell(0, 0), new Cell(1, 0))));
    assertEquals(new Outcome.Solved<>(Set.of()), grid.solve(grid.allOn(), grid.allOn()));
  }

  @Test
  void aCylinderWrapsItsColumns() {
    assertEquals(
        Set.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 3), new Cell(1, 0)),
        Grid.cylinder(3, 4).effectOf(Set.of(new Cell(0, 0))));
    everyKind(
        4,
        5,
        grid -> {
          Game<Cell> game = Game.of(grid.rule(), grid.graph());
          assertEquals(grid.cells(), game.lights());
          assertEquals(grid.game().pressMatrix().toDense(), game.pressMatrix().toDense());
        });
  }

  @Test
  void theChasingTableClearsTheBottomRow() {
    assertEquals(
        List.of("10001", "01010", "00111"),
        Grid.of(5, 5).chasingTable().keySet().stream().map(BitVector::toString).toList());
    for (Grid grid :
        List.of(
            Grid.of(5, 5), Grid.of(4, 4), Grid.of(9, 69), Grid.cylinder(5, 66), Grid.of(1, 3))) {
      Map<BitVector, BitVector> table = grid.chasingTable();
      assertEquals(grid.columns() - grid.nullity(), table.size());
      table.forEach((bottom, top) -> assertEquals(bottom, leftByChasing(grid, top)));
    }
    assertThrows(UnsupportedOperationException.class, Grid.torus(3, 3)::chasingTable);
  }

  @Test
  void cellsOfALargeBoardHashApart() {
    assertEquals(90_000, Grid.of(300, 300).cells().stream().map(Cell::hashCode).distinct().count());
  }

  @Test
  void badBoardsAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> Grid.of(2, 2).solve(BitVector.zero(5)));
    assertThrows(IllegalArgumentException.class, () -> Grid.of(2, 2).solve(Set.of(new Cell(0, 2))));
    Grid huge = Grid.of(1L << 32, 1L << 32);
    assertThrows(TooLargeException.class, huge::allOn);
    assertThrows(TooLargeException.class, huge::quietPatterns);
    assertThrows(TooLargeException.class, huge::chasingTable);
    assertThrows(TooLargeException.class, Grid.of(40_000, 40_000)::game);
  }

  @Test
  void anInterruptedGridAnswersLater() {
    Grid grid = Grid.of(30, 30);
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, grid::nullity);
    } finally {
      assertTrue(Thread.interrupted());
    }
    assertEquals(20, grid.nullity());
  }

  @Test
  void gridsAreEqualByShapeAndRule() {
    List<Grid> kinds = new ArrayList<>(List.of(Grid.of(7, 5)));
    everyKind(5, 7, kinds::add);
    for (int i = 0; i < kinds.size(); i++) {
      assertEquals(i, kinds.indexOf(kinds.get(i)));
    }
    assertEquals(kinds.size(), kinds.stream().map(Grid::hashCode).distinct().count());
    assertEquals(Grid.of(2, 1), Grid.torus(2, 1));
    assertEquals(Grid.of(2, 1).hashCode(), Grid.torus(2, 1).hashCode());
    assertEquals("5x7 grid under SIGMA_PLUS", Grid.of(5, 7).toString());
    assertEquals("5x7 cylinder under SIGMA", Grid.cylinder(5, 7).under(Rule.SIGMA).toString());
    assertEquals("5x7 torus under SIGMA_PLUS", Grid.torus(5, 7).toString());
  }

  @Test
  void theCellsEndAtEveryEdge() {
    Grid grid = Grid.of(2, 3);
    assertEquals(Set.copyOf(grid.cells()), grid.allOn());
    assertEquals(5, grid.cells().indexOf(new Cell(1, 2)));
    for (Cell cell : List.of(new Cell(2, 0), new Cell(0, 3), new Cell(-1, 0), new Cell(1, -1))) {
      assertEquals(-1, grid.cells().indexOf(cell));
    }
  }

  @Test
  void limitsNameTheirCause() {
    assertTooLarge("table of 1000000 columns", Grid.of(5, 1_000_000)::chasingTable);
    assertTooLarge("the graph of 400000000 cells", Grid.of(20_000, 20_000)::game);
    assertTooLarge("2^31 entries", Grid.of(21_000, 21_000)::game);
    assertTooLarge("a board of 50000x60000 is", Grid.of(50_000, 60_000)::cells);
    assertTooLarge("a board of 31 dimensions", () -> Lattices.hypercube(Rule.SIGMA, 31));
    assertEquals(Heap.MAX_ARRAY, Grid.of(1, Heap.MAX_ARRAY).cells().size());
    assertTooLarge("past the limit", Grid.of(1, Heap.MAX_ARRAY + 1L)::cells);
  }

  @Test
  void latticesInThePlaneAreGrids() {
    assertEquals(
        Grid.torus(3, 5).under(Rule.SIGMA).game().pressMatrix(),
        Lattices.torus(Rule.SIGMA, 3, 5).pressMatrix());
    assertEquals(
        Grid.of(3, 5).game().pressMatrix(), Lattices.grid(Rule.SIGMA_PLUS, 3, 5).pressMatrix());
  }

  private void checkAgainstItsMatrix(Grid grid) {
    BitVector presses = randomBoard(grid);
    BitVector lit = grid.game().pressMatrix().times(presses);
    assertEquals(lit, grid.effectOf(presses), grid::toString);
    checkProof(grid, lit, true);
    checkProof(grid, randomBoard(grid), grid.isAlwaysSolvable());
    checkProof(grid, BitVector.of(lit.length(), random.nextInt(lit.length())), false);
    List<BitVector> quiet = grid.quietPatterns().stream().map(grid::bitsOf).toList();
    quiet.forEach(pattern -> assertTrue(grid.effectOf(pattern).isZero(), grid::toString));
    assertEquals(grid.nullity(), BitMatrix.fromRows(lit.length(), quiet).rank(), grid::toString);
  }

  private static void checkProof(Grid grid, BitVector lit, boolean knownSolvable) {
    Outcome<Cell> outcome = grid.solve(lit);
    if (outcome instanceof Outcome.Solved<Cell> solved) {
      assertTrue(lit.equals(grid.effectOf(grid.bitsOf(solved.presses()))), grid::toString);
    } else {
      BitVector witness = grid.bitsOf(((Outcome.Impossible<Cell>) outcome).witness());
      assertFalse(knownSolvable, grid::toString);
      assertTrue(grid.effectOf(witness).isZero() && witness.dot(lit), grid::toString);
    }
  }

  /** Presses the top row of a dark board and chases as a person would. */
  private static BitVector leftByChasing(Grid grid, BitVector top) {
    int n = top.length();
    int cells = grid.cells().size();
    BitVector lit = grid.effectOf(BitVector.of(cells, top.ones().toArray()));
    for (int cell = n; cell < cells; cell++) {
      if (lit.get(cell - n)) {
        lit = lit.plus(grid.effectOf(BitVector.of(cells, cell)));
      }
    }
    return BitVector.of(n, lit.ones().map(cell -> cell - (cells - n)).toArray());
  }

  private BitVector randomBoard(Grid grid) {
    return BitVector.random(grid.cells().size(), random);
  }

  private static void everyKind(int rows, int columns, Consumer<Grid> check) {
    for (Rule rule : Rule.values()) {
      check.accept(Grid.of(rows, columns).under(rule));
      check.accept(Grid.cylinder(rows, columns).under(rule));
      check.accept(Grid.torus(rows, columns).under(rule));
    }
  }
}
