package org.sigmagames.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Pseudograph;
import org.sigmagames.graphs.Rule;
import org.sigmagames.graphs.io.Census;
import org.sigmagames.graphs.io.Graph6;

/** The operations on nauty's formats, for {@link OperationsComparison}. */
final class StreamOperations {
  private StreamOperations() {}

  static void run(Survey survey) {
    String text = lines(survey.size(3, 4000));
    byte[] bytes = text.getBytes(UTF_8);
    Rule rule = Rule.SIGMA_PLUS;
    Supplier<InputStream> in = () -> new ByteArrayInputStream(bytes);
    Survey.Floor floor = survey.floor("String.lines", () -> text.lines().toList());
    floor.time("Census.of", () -> Census.of(rule, in.get()));
    floor.time("Census.collector", () -> Graph6.games(rule, in.get()).collect(Census.collector()));
    floor.time("Graph6.read", () -> Graph6.read(in.get()).toList());
    floor.time("Graph6.nullity", () -> Graph6.read(in.get()).map(g -> g.nullity(rule)).toList());

    Graph<Integer, DefaultEdge> sparse = GraphFamily.MESH.graph(survey.size(30, 12_345));
    String sparse6 = Graph6.sparse(sparse).toString();
    floor = survey.floor("walk", () -> Walk.of(sparse));
    floor.time("Graph6.sparse", () -> Graph6.sparse(sparse));
    floor.time("Graph6.game, sparse6", () -> Graph6.parse(sparse6).game(rule));
    survey
        .floor("graph copy", () -> Graphs.addGraph(new Pseudograph<>(DefaultEdge.class), sparse))
        .time("Graph6.graph", () -> Graph6.parse(sparse6).graph());

    Graph<Integer, DefaultEdge> graph = GraphFamily.MESH.graph(survey.side(30, 3000));
    String graph6 = Graph6.of(graph).toString();
    floor = survey.copy(8L * graph6.length());
    floor.time("Graph6.of", () -> Graph6.of(graph));
    floor.time("Graph6.game, graph6", () -> Graph6.parse(graph6).game(rule));

    String table =
        IntStream.range(0, survey.size(3, 1000))
            .mapToObj(order -> order + "\t" + order / 3 + "\t7\n")
            .collect(Collectors.joining());
    Census census = Census.parse(table);
    floor = survey.floor("String.lines", () -> table.lines().toList());
    floor.time("Census.parse", () -> Census.parse(table));
    floor.time("Census.plus", () -> census.plus(census));
    floor.time("Census.toString", census::toString);
  }

  /** Returns so many random graphs of order 16 in graph6. */
  static String lines(int count) {
    Random random = new Random(7);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      text.append((char) (63 + 16));
      random.ints(20, 63, 127).forEach(c -> text.append((char) c));
      text.append('\n');
    }
    return text.toString();
  }
}
