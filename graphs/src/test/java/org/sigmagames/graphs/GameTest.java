package org.sigmagames.graphs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.Refusals.assertRefused;
import static org.sigmagames.graphs.TestGraphs.graph;
import static org.sigmagames.graphs.TestGraphs.grid;
import static org.sigmagames.graphs.TestGraphs.subset;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.graph.AsUndirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.EdgeReversedGraph;
import org.junit.jupiter.api.Test;

class GameTest {
  @Test
  void everyDigraphOnThreeVerticesAgreesWithPlay() {
    for (int arcs = 0; arcs < 512; arcs++) {
      int[] ends = subset(arcs).stream().flatMapToInt(k -> IntStream.of(k / 3, k % 3)).toArray();
      for (Rule rule : Rule.values()) {
        agreeWithPlay(rule, graph(true, 3, ends));
      }
    }
  }

  @Property(seed = "1", tries = 200)
  void multigraphsAndViewsAgreeWithPlay(
      @ForAll Rule rule,
      @ForAll boolean directed,
      @ForAll @IntRange(min = 1, max = 6) int order,
      @ForAll long seed) {
    Random random = new Random(seed);
    var graph = graph(directed, order, random.ints(2L * random.nextInt(12), 0, order).toArray());
    agreeWithPlay(rule, graph);
    agreeWithPlay(rule, new AsSubgraph<>(graph, subset((1 << (order - 1)) - 1)));
    if (directed) {
      agreeWithPlay(rule, new EdgeReversedGraph<>(graph));
      agreeWithPlay(rule, new AsUndirectedGraph<>(graph));
    }
  }

  @Test
  void anArcTogglesItsHead() {
    Outcome<Integer> both = new Outcome.Solved<>(Set.of(0, 1));
    assertEquals(both, Game.sigmaPlus(graph(true, 2, 0, 1)).solve(Set.of(0)));
    assertEquals(
        both, Game.fromArcs(Rule.SIGMA_PLUS, 2, new int[] {0}, new int[] {1}).solve(Set.of(0)));
  }

  @Test
  void squareGridsHaveThePublishedNullities() {
    for (List<String> row : TestGraphs.table("grid-nullity.tsv").subList(0, 60)) {
      int side = Integer.parseInt(row.get(0));
      assertEquals(Integer.parseInt(row.get(1)), Game.sigmaPlus(grid(side, side)).nullity());
    }
  }

  @Property(seed = "2", tries = 200)
  void sutnerAllOnIsSolvableWithTheParityOfTheRank(
      @ForAll @IntRange(min = 1, max = 90) int order, @ForAll long seed) {
    int[] ends = new Random(seed).ints(2L * order, 0, order).toArray();
    Game<Integer> game = Game.sigmaPlus(graph(false, order, ends));
    Set<Integer> odd = game.oddDominatingSets().findFirst().orElseThrow();
    assertEquals(game.allOn(), game.effectOf(odd));
    assertEquals(game.factor().rank() % 2, odd.size() % 2);
  }

  @Property(seed = "3", tries = 200)
  void dodisWinklerTheDiagonalIsSolvable(
      @ForAll @IntRange(min = 1, max = 20) int order, @ForAll long seed) {
    var graph = graph(false, order, new Random(seed).ints(4L * order, 0, order).toArray());
    Set<Integer> loops = new HashSet<>(graph.vertexSet());
    loops.removeIf(v -> !graph.containsEdge(v, v));
    assertInstanceOf(Outcome.Solved.class, Game.sigma(graph).solve(loops));
  }

  @Test
  void buttonsAndLightsMayDifferInNumber() {
    Map<String, Set<String>> toggles =
        new TreeMap<>(Map.of("x", Set.of("a"), "y", Set.of("a", "b"), "z", Set.of("b")));
    Game<String> game = Game.custom(List.of("a", "b"), toggles);
    assertTrue(game.isAlwaysSolvable());
    assertEquals(List.of(Set.of("x", "y", "z")), game.quietPatterns());
    assertEquals(List.of("x", "y", "z"), game.buttons());
    assertEquals(2, game.solutions(Set.of("a"), Set.of("b")).count());
    Game<String> few = Game.custom(List.of("a", "b"), Map.of("x", Set.of("a", "b")));
    assertEquals(0, few.nullity());
    assertFalse(few.isAlwaysSolvable());
    assertEquals(new Outcome.Impossible<>(Set.of("a", "b")), few.solve(Set.of("a")));
  }

  @Test
  void labelsWithOneHashCodeAreToldApart() {
    List<Long> labels = IntStream.range(0, 50_000).mapToObj(i -> (long) i << 32 | i).toList();
    Game<Long> game = Game.custom(labels, Map.of());
    assertEquals(49_999, game.lights().indexOf(labels.get(49_999)));
    assertEquals(-1, game.lights().indexOf(-1L));
    List<Long> repeated = Stream.concat(labels.stream(), Stream.of(0L)).toList();
    assertRefused("0 is given twice", () -> Game.custom(repeated, Map.of()));
  }

  @Test
  void consecutiveLabelsKnowTheirEnds() {
    for (int first : new int[] {Integer.MIN_VALUE, -1, Integer.MAX_VALUE - 2, Integer.MAX_VALUE}) {
      List<Integer> labels = List.of(first, first + 1, first + 2);
      List<Integer> lights = Game.custom(labels, Map.of()).lights();
      for (int label : new int[] {first - 1, first, first + 2, first + 3, Integer.MAX_VALUE}) {
        assertEquals(labels.indexOf(label), lights.indexOf(label));
      }
    }
  }

  @Test
  void aGameIsASnapshotWithImmutableAnswers() {
    var graph = graph(false, 2, 0, 1);
    Game<Integer> game = Game.sigmaPlus(graph);
    graph.removeVertex(0);
    assertEquals(1, game.nullity());
    assertEquals(List.of(0, 1), game.lights());
    assertThrows(UnsupportedOperationException.class, () -> game.allOn().remove(0));
  }

  @Test
  void anInterruptedGameCachesNothing() {
    Game<Integer> game = Game.sigmaPlus(grid(19, 19));
    Thread.currentThread().interrupt();
    assertThrows(CancellationException.class, game::nullity);
    assertTrue(Thread.interrupted());
    assertEquals(16, game.nullity());
  }

  @Test
  void manyThreadsShareOneGame() {
    Game<Integer> game = Game.sigmaPlus(grid(39, 39));
    ForkJoinPool pool = new ForkJoinPool(8);
    IntConsumer play =
        i -> {
          assertEquals(Set.of(), game.effectOf(game.quietPatterns().get(i % 32)));
          Set<Integer> lit = game.effectOf(Set.of(i));
          assertEquals(lit, game.effectOf(((Outcome.Solved<Integer>) game.solve(lit)).presses()));
        };
    pool.submit(() -> IntStream.range(0, 500).parallel().forEach(play)).join();
    pool.shutdown();
  }

  @Test
  void errorsNameTheirCause() {
    Game<Integer> game = Game.sigmaPlus(grid(3, 3));
    assertRefused("no light 9; its lights are [0, 1, 2, ..., 8]", () -> game.solve(Set.of(9)));
    assertRefused("no button -1", () -> game.effectOf(Set.of(-1)));
    assertRefused(
        "edge 0 joins 0 and 2", () -> Game.fromEdges(Rule.SIGMA, 2, new int[1], new int[] {2}));
    assertRefused("1 and 2 entries", () -> Game.fromEdges(Rule.SIGMA, 2, new int[1], new int[2]));
    assertRefused("not -1", () -> Game.fromEdges(Rule.SIGMA, -1, new int[0], new int[0]));
    assertRefused("button 1 toggles 2", () -> Game.custom(List.of(1), Map.of(1, Set.of(2))));
    assertRefused("1 is given twice", () -> Game.custom(List.of(1, 1), Map.of(1, Set.of(1))));
    assertRefused("9x9", () -> Game.custom(List.of(1), List.of(1), game.pressMatrix()));
  }

  @Test
  void aSetFromAnotherGameIsReadByItsLabels() {
    Game<String> first = Game.custom(List.of("a", "b"), Map.of("a", Set.of("a")));
    Game<String> second = Game.custom(List.of("b", "a"), Map.of("x", Set.of("a")));
    assertEquals(new Outcome.Solved<>(Set.of("x")), second.solve(first.effectOf(Set.of("a"))));
    assertEquals("Game of 2 lights and 1 buttons", second.toString());
  }

  @Test
  void numberedLightsEndAtTheOrder() {
    Game<Integer> game = Game.fromEdges(Rule.SIGMA, 6, new int[0], new int[0]);
    for (int light = -1; light <= 6; light++) {
      assertEquals(light >= 0 && light < 6, game.lights().contains(light));
    }
    assertRefused("no light 6; its lights are [0, 1, 2, 3, 4, 5]", () -> game.solve(Set.of(6)));
  }

  @Test
  void anotherThreadTakesOverFromAFailedFactorization() throws Exception {
    Game<Integer> game = Game.sigmaPlus(grid(19, 19));
    DoubleConsumer failing =
        done -> {
          throw new IllegalStateException();
        };
    assertThrows(IllegalStateException.class, () -> game.factor(failing));
    assertEquals(16, CompletableFuture.supplyAsync(game::nullity).get(1, TimeUnit.MINUTES));
  }

  /** Presses every set of buttons, straight from the definition, and compares all answers. */
  private static void agreeWithPlay(Rule rule, Graph<Integer, DefaultEdge> graph) {
    Game<Integer> game = Game.of(rule, graph);
    int configurations = 1 << graph.vertexSet().size();
    Map<Set<Integer>, Set<Set<Integer>>> ways = new HashMap<>();
    for (int mask = 0; mask < configurations; mask++) {
      Set<Integer> effect = play(rule, graph, subset(mask));
      assertEquals(effect, game.effectOf(subset(mask)));
      ways.computeIfAbsent(effect, unused -> new HashSet<>()).add(subset(mask));
    }
    assertEquals(ways.size() == configurations, game.isAlwaysSolvable());
    assertEquals(ways.get(Set.of()).size(), 1 << game.nullity());
    assertEquals(ways.get(Set.of()), game.evenDominatingSets().collect(Collectors.toSet()));
    for (int mask = 0; mask < configurations; mask++) {
      Set<Integer> lit = subset(mask);
      Set<Set<Integer>> expected = ways.getOrDefault(lit, Set.of());
      assertEquals(expected, game.solutions(lit).collect(Collectors.toSet()));
      assertEquals(expected.size(), game.countSolutions(lit).intValueExact());
      if (game.solve(lit) instanceof Outcome.Impossible<Integer> impossible) {
        assertTrue(isOdd(impossible.witness(), lit));
        ways.keySet().forEach(effect -> assertFalse(isOdd(impossible.witness(), effect)));
      } else {
        assertTrue(expected.contains(((Outcome.Solved<Integer>) game.solve(lit)).presses()));
      }
    }
  }

  private static Set<Integer> play(
      Rule rule, Graph<Integer, DefaultEdge> graph, Set<Integer> presses) {
    long lit = 0;
    for (int v : presses) {
      long toggled = rule == Rule.SIGMA_PLUS ? 1L << v : 0;
      for (int w : Graphs.successorListOf(graph, v)) {
        toggled |= 1L << w;
      }
      lit ^= toggled;
    }
    return subset(lit);
  }

  private static boolean isOdd(Set<Integer> a, Set<Integer> b) {
    return a.stream().filter(b::contains).count() % 2 == 1;
  }
}
