package org.sigmagames.benchmarks;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.util.SupplierUtil;
import org.sigmagames.graphs.Rule;
import org.sigmagames.graphs.trees.AlwaysSolvableTreeGenerator;
import org.sigmagames.graphs.trees.Chain;
import org.sigmagames.graphs.trees.Construction;
import org.sigmagames.graphs.trees.Trees;

/** The operations on trees, for {@link OperationsComparison}. */
final class TreeOperations {
  private TreeOperations() {}

  static void run(Survey survey) {
    int order = survey.size(30, 12_345);
    Graph<Integer, DefaultEdge> tree = GraphFamily.TREE.graph(order);
    Graph<Integer, DefaultEdge> solvable = generate(order);
    Survey.Floor floor = survey.floor("walk", () -> Walk.of(tree));
    floor.time("Trees.isAlwaysSolvable", () -> Trees.isAlwaysSolvable(tree));
    floor.time("Trees.nullity, sigma", () -> Trees.nullity(Rule.SIGMA, tree));
    floor.time("Trees.solve", () -> Trees.solve(tree, tree.vertexSet()));
    floor.time("Trees.explain, a partition", () -> Trees.explain(tree));
    floor.time("Trees.explain, a construction", () -> Trees.explain(solvable));
    floor.time("Chain.of, tree", () -> Chain.of(solvable));

    Construction<Integer> construction = (Construction<Integer>) Trees.explain(solvable);
    floor = survey.floor("graph copy", () -> Graphs.addGraph(empty(), tree));
    floor.time("AlwaysSolvableTreeGenerator", () -> generate(order));
    floor.time("Construction.replay", construction::replay);
    floor.time("Trees.all", () -> Trees.all(20).limit(order / 20).toList());

    Random random = new Random(7);
    int[] parents = new int[order];
    Arrays.setAll(parents, v -> v == order - 1 ? -1 : v + 1 + random.nextInt(order - v - 1));
    floor = survey.copy(32L * order);
    floor.time("Trees.nullity(parents)", () -> Trees.nullity(parents));
    floor.time("Trees.parentArrays", () -> Trees.parentArrays(20).limit(order / 20).toList());

    int counted = survey.side(10, 250);
    BigInteger half = Trees.countAlwaysSolvable(counted / 2);
    survey
        .floor(
            "n² products",
            () ->
                IntStream.range(0, counted * counted)
                    .map(i -> half.multiply(half).bitLength())
                    .sum())
        .time("Trees.countAlwaysSolvable", () -> Trees.countAlwaysSolvable(counted));
  }

  private static Graph<Integer, DefaultEdge> generate(int order) {
    Graph<Integer, DefaultEdge> tree = empty();
    new AlwaysSolvableTreeGenerator<Integer, DefaultEdge>(order, 7).generateGraph(tree);
    return tree;
  }

  private static Graph<Integer, DefaultEdge> empty() {
    return new SimpleGraph<>(SupplierUtil.createIntegerSupplier(), DefaultEdge::new, false);
  }
}
