package org.sigmagames.graphs.trees;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.Refusals.assertRefused;
import static org.sigmagames.graphs.Refusals.assertTooLarge;
import static org.sigmagames.graphs.TestGraphs.graph;
import static org.sigmagames.graphs.TestGraphs.tree;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.Graphs;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.graphs.Game;
import org.sigmagames.graphs.Outcome;
import org.sigmagames.graphs.Rule;

class TreesTest {
  /** Returns a text that is equal for isomorphic trees alone. */
  static String shape(Graph<Integer, DefaultEdge> tree) {
    return Collections.min(tree.vertexSet().stream().map(root -> shape(tree, root, -1)).toList());
  }

  private static String shape(Graph<Integer, DefaultEdge> tree, int v, int parent) {
    return Graphs.neighborListOf(tree, v).stream()
        .filter(child -> child != parent)
        .map(child -> shape(tree, child, v))
        .sorted()
        .collect(Collectors.joining("", "(", ")"));
  }

  @Test
  void theRootRuleAndTheMatchingRule() {
    for (var tree : BruteForce.treesUpTo(11).toList()) {
      assertEquals(BruteForce.nullity(tree), Trees.nullity(tree));
      int matched =
          new SparseEdmondsMaximumCardinalityMatching<>(tree).getMatching().getEdges().size();
      assertEquals(tree.vertexSet().size() - 2 * matched, Trees.nullity(Rule.SIGMA, tree));
    }
  }

  @Property(seed = "1", tries = 300)
  void forestsAgreeWithElimination(@ForAll @IntRange(max = 80) int order, @ForAll long seed) {
    Random random = new Random(seed);
    var forest = tree(order, random::nextInt);
    forest.removeAllVertices(random.ints(2, 0, 100).boxed().toList());
    Set<Integer> some =
        forest.vertexSet().stream().filter(v -> random.nextBoolean()).collect(Collectors.toSet());
    for (Rule rule : Rule.values()) {
      Game<Integer> game = Game.of(rule, forest);
      assertEquals(game.nullity(), Trees.nullity(rule, forest));
      for (Set<Integer> lit : List.of(some, game.effectOf(some))) {
        Outcome<Integer> outcome = Trees.solve(rule, forest, lit);
        if (outcome instanceof Outcome.Solved<Integer> solved) {
          assertEquals(lit, game.effectOf(solved.presses()));
        } else if (outcome instanceof Outcome.Impossible<Integer> impossible) {
          assertEquals(Set.of(), game.effectOf(impossible.witness()));
          assertEquals(1, impossible.witness().stream().filter(lit::contains).count() % 2);
        }
      }
    }
  }

  @Property(seed = "2", tries = 200)
  void parentArraysInEitherDirection(@ForAll @IntRange(max = 60) int order, @ForAll long seed) {
    Random random = new Random(seed);
    int[] parents = IntStream.range(0, order).map(v -> random.nextInt(v + 1) - 1).toArray();
    int[] mirrored = new int[order];
    var forest = graph(false, order);
    for (int v = 0; v < order; v++) {
      mirrored[order - 1 - v] = parents[v] < 0 ? -1 : order - 1 - parents[v];
      if (parents[v] >= 0) {
        forest.addEdge(v, parents[v]);
      }
    }
    for (Rule rule : Rule.values()) {
      assertEquals(Game.of(rule, forest).nullity(), Trees.nullity(rule, parents));
      assertEquals(Game.of(rule, forest).nullity(), Trees.nullity(rule, mirrored));
    }
  }

  @Test
  void badParentArraysAreRefused() {
    for (int[] parents : new int[][] {{0}, {1, 0}, {-1, 2}, {-1, -2}, {-1, 2, 3, 1}}) {
      assertThrows(IllegalArgumentException.class, () -> Trees.nullity(parents));
    }
  }

  @Test
  void aMillionVerticesNeedNoRecursion() {
    int order = 1_000_000;
    int[] children = IntStream.range(1, order).toArray();
    int[] previous = IntStream.range(0, order - 1).toArray();
    Game<Integer> path = Game.fromEdges(Rule.SIGMA_PLUS, order, previous, children);
    Game<Integer> star = Game.fromEdges(Rule.SIGMA_PLUS, order, new int[order - 1], children);
    Map<Integer, Activation> activation = Activation.of(path);
    assertEquals(Activation.ALWAYS, activation.get(999_999));
    assertEquals(Activation.NEVER, activation.get(999_998));
    assertTrue(Trees.explain(path).orElseThrow() instanceof Construction);
    assertEquals(2, ((Partition<Integer>) Trees.explain(star).orElseThrow()).parts().size());
  }

  @Test
  void theStreamHoldsEachTreeOnce() {
    long[] trees = {0, 1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159, 7741, 19320};
    for (int order = 0; order < trees.length; order++) {
      assertEquals(trees[order], Trees.parentArrays(order).count());
    }
    for (int order = 0; order <= 12; order++) {
      assertEquals(
          trees[order],
          Trees.all(order).filter(GraphTests::isTree).map(TreesTest::shape).distinct().count());
    }
    assertEquals(3, Trees.all(1000).limit(3).count());
  }

  @Test
  void theCountAgreesWithEnumerationAndKnownValues() {
    long[] known = {0, 1, 0, 1, 1, 2, 3, 7, 12, 27, 54, 124, 274, 641, 1486, 3577};
    for (int order = 0; order <= 18; order++) {
      long count = Trees.parentArrays(order).filter(tree -> Trees.nullity(tree) == 0).count();
      assertEquals(BigInteger.valueOf(count), Trees.countAlwaysSolvable(order));
      assertTrue(order >= known.length || known[order] == count);
    }
    assertEquals(BigInteger.valueOf(4_244_572_419L), Trees.countAlwaysSolvable(30));
    assertThrows(IllegalArgumentException.class, () -> Trees.countAlwaysSolvable(-1));
    assertThrows(TooLargeException.class, () -> Trees.countAlwaysSolvable(10_001));
  }

  @Test
  void otherGraphsAreRefused() {
    for (var graph :
        List.of(
            graph(true, 2, 0, 1),
            graph(false, 1, 0, 0),
            graph(false, 2, 0, 1, 1, 0),
            graph(false, 4, 0, 1, 1, 2, 2, 3, 3, 1))) {
      var error = assertThrows(IllegalArgumentException.class, () -> Trees.isAlwaysSolvable(graph));
      assertTrue(error.getMessage().contains("forest"));
    }
  }

  @Test
  void refusalsNameTheirCause() {
    assertRefused("not -1", () -> Trees.parentArrays(-1));
    assertRefused("parents run from 0 to 1,", () -> Trees.nullity(new int[] {-1, 2}));
    assertRefused("vertex 2 is its own ancestor", () -> Trees.nullity(new int[] {-1, 0, 3, 2}));
    assertRefused("near vertex 1;", () -> Trees.nullity(graph(false, 4, 0, 1, 1, 2, 2, 3, 3, 1)));
    assertTooLarge("a tree of 2000000000 vertices", () -> Trees.parentArrays(2_000_000_000));
  }

  @Test
  void aPathIsAlwaysSolvableUnlessItsOrderIsTwoModuloThree() {
    for (int order = 1; order <= 9; order++) {
      var path = tree(order, v -> v - 1);
      assertEquals(order % 3 != 2, Trees.isAlwaysSolvable(path));
      assertEquals(order % 3 != 2, Trees.solve(path, Set.of(0)) instanceof Outcome.Solved);
    }
  }
}
