package org.sigmagames.benchmarks;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.sigmagames.gf2.SparseBitMatrix;
import org.sigmagames.graphs.Closest;
import org.sigmagames.graphs.Fewest;
import org.sigmagames.graphs.Game;
import org.sigmagames.graphs.grids.Cell;
import org.sigmagames.graphs.grids.Grid;

/**
 * Times best play from the graph on, one run each, in the order given. Arguments: the time limit in
 * seconds, then cases. A case is {@code published}, a side, {@code random:SIDE}, {@code
 * shuffled:SIDE}, {@code closest:SIDE}, {@code quiet:SIDE}, {@code tree:ORDER}, {@code
 * complete:ORDER}, {@code rook:SIDE}, {@code switches:SIDE}, {@code file:PATH}, or {@code
 * move:SIDE} for the fastest of many calls on one game.
 */
public final class FewestComparison {
  private static final String DEFAULTS =
      "5 published 65 shuffled:65 random:39 random:61 tree:1000000 complete:200 rook:30 switches:30";

  private final Duration limit;
  private final Random random = new Random(1);

  private FewestComparison(Duration limit) {
    this.limit = limit;
  }

  /** Prints a row for each case. */
  public static void main(String[] args) {
    List<String> words = List.of(args.length == 0 ? DEFAULTS.split(" ", -1) : args);
    FewestComparison cases = new FewestComparison(Duration.ofSeconds(Long.parseLong(words.get(0))));
    Timing.header("Case", "Best", "Lower bound", "Time");
    for (String name : words.subList(1, words.size())) {
      Supplier<int[]> job = cases.job(name);
      long start = System.nanoTime();
      int[] bounds = job.get();
      double seconds =
          name.startsWith("move:") ? Timing.best(job) : (System.nanoTime() - start) / 1e9;
      Timing.row(
          name.replaceFirst("file:(.*/)?", ""), bounds[0], bounds[1], Timing.format(seconds));
    }
  }

  private Supplier<int[]> job(String name) {
    if (name.equals("published")) {
      return () ->
          IntStream.rangeClosed(1, 78)
              .mapToObj(side -> allOn(board(side)))
              .reduce(new int[2], (a, b) -> new int[] {a[0] + b[0], a[1] + b[1]});
    }
    if (name.startsWith("file:")) {
      return built(FilesComparison.game(Path.of(name.substring("file:".length()))), this::allOn);
    }
    int colon = name.indexOf(':');
    int size = Integer.parseInt(name.substring(colon + 1));
    int cells = size * size;
    return switch (name.substring(0, colon + 1)) {
      case "" -> () -> allOn(board(size));
      case "random:" -> () -> scrambled(board(size));
      case "move:" -> {
        Game<Cell> game = board(size);
        Set<Cell> lit = game.randomPuzzle(random);
        yield () -> fewest(game, lit);
      }
      case "closest:" -> () -> closest(board(size));
      case "quiet:" -> () -> bounds(board(size).smallestQuietPattern(limit).orElseThrow());
      case "shuffled:" -> allOn(GraphFamily.GRID.graph(cells));
      case "tree:" -> allOn(GraphFamily.TREE.graph(size));
      case "complete:" -> built(game(size, size, (light, button) -> true), this::allOn);
      case "rook:" ->
          built(
              game(cells, cells, (u, v) -> (u / size == v / size) != (u % size == v % size)),
              this::scrambled);
      case "switches:" ->
          built(
              game(cells, 2 * size, (u, b) -> b == u / size || b == size + u % size),
              this::closest);
      default -> throw new IllegalArgumentException("there is no case " + name);
    };
  }

  private static <V> Supplier<int[]> built(Game<V> game, Function<Game<V>, int[]> job) {
    return () -> job.apply(game);
  }

  private Supplier<int[]> allOn(Graph<Integer, DefaultEdge> graph) {
    return () -> allOn(Game.sigmaPlus(graph));
  }

  private <V> int[] allOn(Game<V> game) {
    return fewest(game, game.allOn());
  }

  private <V> int[] scrambled(Game<V> game) {
    return fewest(game, game.randomPuzzle(random));
  }

  private <V> int[] fewest(Game<V> game, Set<V> lit) {
    return bounds((Fewest.Solved<V>) game.fewestPresses(lit, limit));
  }

  private <V> int[] closest(Game<V> game) {
    Set<V> lit =
        game.lights().stream().filter(v -> random.nextBoolean()).collect(Collectors.toSet());
    Closest<V> closest = game.closest(lit, limit);
    return new int[] {closest.left().size(), closest.lowerBound()};
  }

  private static int[] bounds(Fewest.Solved<?> found) {
    return new int[] {found.presses().size(), found.lowerBound()};
  }

  private static Game<Cell> board(int side) {
    return Grid.of(side, side).game();
  }

  private static Game<Integer> game(
      int lights, int buttons, BiPredicate<Integer, Integer> toggles) {
    SparseBitMatrix.Builder matrix = SparseBitMatrix.builder(lights, buttons);
    for (int i = 0; i < lights * buttons; i++) {
      if (toggles.test(i / buttons, i % buttons)) {
        matrix.set(i / buttons, i % buttons);
      }
    }
    return Game.custom(
        IntStream.range(0, lights).boxed().toList(),
        IntStream.range(0, buttons).boxed().toList(),
        matrix.build());
  }
}
