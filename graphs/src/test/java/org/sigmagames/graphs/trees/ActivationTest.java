package org.sigmagames.graphs.trees;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.TestGraphs.graph;
import static org.sigmagames.graphs.TestGraphs.grid;
import static org.sigmagames.graphs.TestGraphs.tree;
import static org.sigmagames.graphs.trees.Activation.ALWAYS;
import static org.sigmagames.graphs.trees.Activation.HALF;
import static org.sigmagames.graphs.trees.Activation.NEVER;
import static org.sigmagames.graphs.trees.BruteForce.activation;
import static org.sigmagames.graphs.trees.BruteForce.induced;
import static org.sigmagames.graphs.trees.BruteForce.nullity;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.sigmagames.graphs.Game;

class ActivationTest {
  private static Stream<Graph<Integer, DefaultEdge>> smallGraphs() {
    return Stream.concat(
        IntStream.rangeClosed(0, 5).boxed().flatMap(BruteForce::graphs), BruteForce.treesUpTo(11));
  }

  private static void addRandomEdges(Graph<Integer, ?> graph, int from, int to, Random random) {
    for (int v = from; v < to; v++) {
      for (int u = from; u < v; u++) {
        if (random.nextBoolean()) {
          graph.addEdge(u, v);
        }
      }
    }
  }

  @Test
  void theNumbersMeetTheirDefinition() {
    smallGraphs()
        .forEach(
            graph -> {
              assertEquals(activation(graph), Activation.of(graph));
              assertEquals(activation(graph), Activation.of(Game.sigmaPlus(graph)));
            });
  }

  @Test
  void deletingAVertexChangesTheNullityByItsActivation() {
    Map<Activation, Integer> change = Map.of(ALWAYS, 0, NEVER, 1, HALF, -1);
    for (var graph : smallGraphs().toList()) {
      int before = nullity(graph);
      Activation.of(graph)
          .forEach(
              (v, activation) -> {
                List<Integer> rest = new ArrayList<>(graph.vertexSet());
                rest.remove(v);
                assertEquals(change.get(activation), nullity(induced(graph, rest)) - before);
              });
    }
  }

  @Property(seed = "1", tries = 600)
  void joiningTwoGraphsByAnEdge(@ForAll long seed) {
    Random random = new Random(seed);
    int first = 1 + random.nextInt(6);
    int order = first + 1 + random.nextInt(6);
    var graph = graph(false, order);
    addRandomEdges(graph, 0, first, random);
    addRandomEdges(graph, first, order, random);
    Map<Integer, Activation> before = Activation.of(graph);
    int nullity = nullity(graph);
    graph.addEdge(0, first);
    Map<Integer, Activation> after = activation(graph);
    assertEquals(after, Activation.of(graph));

    int u = before.get(0).number() >= before.get(first).number() ? 0 : first;
    int w = first - u;
    List<Activation> ends = List.of(before.get(u), before.get(w));
    var table =
        Map.of(
            List.of(ALWAYS, ALWAYS), List.of(HALF, HALF, 1),
            List.of(ALWAYS, HALF), List.of(NEVER, ALWAYS, -1),
            List.of(HALF, HALF), List.of(NEVER, NEVER, -2));
    assertEquals(
        ends.contains(NEVER) ? List.of(ends.get(0), ends.get(1), 0) : table.get(ends),
        List.of(after.get(u), after.get(w), nullity(graph) - nullity));
  }

  @Property(seed = "2", tries = 200)
  void theForestRuleAgreesWithTheFactorization(@ForAll long seed) {
    Random random = new Random(seed);
    var forest = tree(1 + random.nextInt(300), v -> v - 1 - random.nextInt(Math.min(v, 5)));
    forest.removeAllVertices(random.ints(2, 1, 400).boxed().toList());
    Map<Integer, Activation> byRule = Activation.of(forest);
    // A loop changes nothing under σ⁺, except that the graph is no forest.
    forest.addEdge(0, 0);
    assertEquals(Activation.of(forest), byRule);
  }

  @Test
  void theMapKeepsTheVertexOrder() {
    Map<Integer, Activation> map = Activation.of(tree(3, v -> v - 1));
    assertEquals("{0=never, 1=always, 2=never}", map.toString());
    assertNull(map.get(3));
  }

  @Test
  void otherGamesAreRefusedWithTheReason() {
    var arc = graph(true, 2, 0, 1);
    Map<Executable, String> causes =
        Map.of(
            () -> Activation.of(arc), "undirected",
            () -> Chain.of(Game.sigmaPlus(arc)), "undirected",
            () -> Activation.of(Game.sigma(grid(2, 2))), "sigma+",
            () -> Activation.of(Game.custom(List.of(1), Map.of(2, Set.of(1)))), "buttons");
    causes.forEach(
        (call, cause) ->
            assertTrue(
                assertThrows(IllegalArgumentException.class, call).getMessage().contains(cause)));
  }

  @Test
  void everyAlwaysSolvableGraphHasAChain() {
    for (var graph : smallGraphs().toList()) {
      Optional<List<Integer>> chain = Chain.of(graph);
      assertEquals(nullity(graph) == 0, chain.isPresent());
      chain.ifPresent(
          order -> {
            assertEquals(graph.vertexSet(), Set.of(order.toArray()));
            for (int k = 0; k < order.size(); k++) {
              var prefix = induced(graph, order.subList(0, k + 1));
              assertEquals(0, nullity(prefix));
              assertEquals(ALWAYS, activation(prefix).get(order.get(k)));
            }
          });
    }
  }

  @Test
  void chainsOfSeveralBlocksAndOfLargeTrees() {
    for (var graph : List.of(grid(20, 20), grid(12, 12), ExplanationTest.randomTree(300, 1))) {
      List<Integer> order = Chain.of(Game.sigmaPlus(graph)).orElseThrow();
      assertEquals(graph.vertexSet(), Set.of(order.toArray()));
      // All leading minors are one exactly when elimination never needs to swap rows.
      boolean[][] matrix = new boolean[order.size()][order.size()];
      for (int i = 0; i < matrix.length; i++) {
        matrix[i][i] = true;
        for (int neighbour : Graphs.neighborListOf(graph, order.get(i))) {
          matrix[i][order.indexOf(neighbour)] = true;
        }
      }
      for (int k = 0; k < matrix.length; k++) {
        assertTrue(matrix[k][k]);
        for (int i = k + 1; i < matrix.length; i++) {
          for (int j = matrix.length - 1; matrix[i][k] && j >= k; j--) {
            matrix[i][j] ^= matrix[k][j];
          }
        }
      }
    }
  }

  @Test
  void anInterruptedChainStops() {
    Game<Integer> game = Game.sigmaPlus(grid(20, 20));
    assertThrows(
        CancellationException.class,
        () -> Chain.of(game, done -> Thread.currentThread().interrupt()));
    assertTrue(Thread.interrupted());
  }

  @Test
  void theMapKnowsItsKeys() {
    Map<Integer, Activation> map = Activation.of(tree(3, v -> v - 1));
    assertTrue(map.containsKey(2));
    assertFalse(map.containsKey(3));
  }

  @Test
  void theProgressOfAChainRisesToOne() {
    List<Double> reports = new ArrayList<>();
    Chain.of(Game.sigmaPlus(grid(20, 20)), reports::add);
    assertEquals(reports.stream().sorted().distinct().toList(), reports);
    assertTrue(reports.size() > 1 && reports.get(0) > 0, reports.toString());
    assertEquals(1.0, reports.get(reports.size() - 1));
  }
}
