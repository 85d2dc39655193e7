package org.sigmagames.benchmarks;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.sigmagames.gf2.BitMatrix;
import org.sigmagames.gf2.BitVector;
import org.sigmagames.graphs.Rule;
import org.sigmagames.graphs.grids.Board;
import org.sigmagames.graphs.grids.Cell;
import org.sigmagames.graphs.grids.Fibonacci;
import org.sigmagames.graphs.grids.Grid;
import org.sigmagames.graphs.grids.Lattices;
import org.sigmagames.graphs.grids.Stencil;

/** The operations on grids and boards, for {@link OperationsComparison}. */
final class GridOperations {
  private GridOperations() {}

  static void run(Survey survey) {
    // A side of 5k − 1 has quiet patterns, and so has a torus of side 3k.
    int side = survey.side(7, 1100) / 5 * 5 - 1;
    int around = survey.side(7, 1100) / 3 * 3;
    packed(survey, "square", () -> Grid.of(side, side));
    packed(survey, "torus", () -> Grid.torus(around, around));
    packed(survey, "cylinder, sigma", () -> Grid.cylinder(side, around).under(Rule.SIGMA));
    packed(survey, "narrow", () -> Grid.of(side * side / 4, 4));
    packed(survey, "flat", () -> Grid.of(4, side * side / 4));
    asGames(survey, survey.side(5, 111));

    BitMatrix dense = BitMatrix.random(side, side, new SplittableRandom(7));
    survey.floor("rank", dense::rank).time("Grid.chasingTable", Grid.of(side, side)::chasingTable);
    int index = survey.size(50, 1_000_003);
    survey.copy(index).time("Fibonacci.polynomial", () -> Fibonacci.polynomial(index));
  }

  private static void packed(Survey survey, String kind, Supplier<Grid> fresh) {
    Grid grid = fresh.get();
    int cells = grid.cells().size();
    BitVector any = BitVector.random(cells, new SplittableRandom(7));
    BitVector solvable = grid.effectOf(any);
    Survey.Floor floor = survey.copy(2L * cells);
    floor.time("Grid.nullity, " + kind, () -> fresh.get().nullity());
    floor.time("Grid.effectOf, " + kind, () -> grid.effectOf(any));
    floor.time("Grid.solve, solvable, " + kind, () -> fresh.get().solve(solvable));
    floor.time("Grid.solve, any, " + kind, () -> fresh.get().solve(any));
    floor.time(
        "Grid.quietPatterns, one, " + kind, () -> fresh.get().quietPatterns().stream().findFirst());
  }

  private static void asGames(Survey survey, int side) {
    Grid grid = Grid.of(side, side);
    Graph<Cell, DefaultEdge> graph = grid.graph();
    Board board = Board.of(side, side);
    Set<Cell> lit = new HashSet<>(grid.game().randomPuzzle(new Random(7)));
    Board holed = board.without(lit);
    String text = holed.toString();
    Survey.Floor floor = survey.floor("walk", () -> Walk.of(graph));
    floor.time("Grid.game", grid::game);
    floor.time("Grid.bitsOf", () -> grid.bitsOf(lit));
    floor.time("Board.without", () -> board.without(lit));
    floor.time("Board.game", () -> board.game(Stencil.CROSS));
    floor.time("Board.game, holes", () -> holed.game(Stencil.KNIGHT));
    floor.time("Board.game, nullity", () -> board.wrapped(true, true).game(Stencil.KING).nullity());
    floor.time("Lattices.grid", () -> Lattices.grid(Rule.SIGMA_PLUS, side, side / 3, 3));
    floor.time("Lattices.torus", () -> Lattices.torus(Rule.SIGMA_PLUS, side, side / 3, 3));
    floor = survey.copy(8L * text.length());
    floor.time("Board.parse", () -> Board.parse(text));
    floor.time("Board.toString", holed::toString);
    survey
        .floor("graph copy", () -> Graphs.addGraph(new SimpleGraph<>(DefaultEdge.class), graph))
        .time("Grid.graph", grid::graph);
  }
}
