package org.sigmagames.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;

/** The commands, each in a JVM of its own, for {@link OperationsComparison}. */
final class CommandOperations {
  private final Survey survey;
  private final Path folder;

  private CommandOperations(Survey survey, Path folder) {
    this.survey = survey;
    this.folder = folder;
  }

  static void run(Survey survey) throws IOException {
    Path folder = Files.createDirectories(Programs.HOME.resolve("target/inputs"));
    CommandOperations commands = new CommandOperations(survey, folder);
    commands.files(survey.size(30, 12_345));
    commands.boards(survey.side(5, 333));
    commands.streams(survey.size(3, 100_000));
  }

  private void files(int order) throws IOException {
    Graph<Integer, DefaultEdge> tree = GraphFamily.TREE.graph(order);
    write("tree.txt", "", tree, "%d %d\n", "");
    write("tree.csv", "source,target\n", tree, "\"v %d\",\"v %d\"\n", "");
    write("tree.dot", "graph {\n", tree, "v%d -- v%d;\n", "}");
    write("tree.adjlist", "", tree, "%d %d\n", "");
    String edges = (order - 1) + "\n";
    write("tree.col", "p edge " + order + " " + edges, tree, "e %d %d\n", "");
    String banner = "%%MatrixMarket matrix coordinate pattern general\n";
    write("tree.mtx", banner + order + " " + order + " " + edges, tree, "%d %d\n", "");
    String edge = "edge [ source %d target %d ]\n";
    write("tree.gml", "graph [\n" + nodes(order, "node [ id %d ]\n"), tree, edge, "]");
    write(
        "tree.graphml",
        "<graphml><graph edgedefault=\"undirected\">" + nodes(order, "<node id=\"%d\"/>\n"),
        tree,
        "<edge source=\"%d\" target=\"%d\"/>\n",
        "</graph></graphml>");
    Files.writeString(folder.resolve("lit.txt"), nodes(order, "%d\n"));
    beside("nullity grid:5x5", "nullity tree.txt");
    beside(
        "nullity tree.txt",
        "nullity tree.csv",
        "nullity tree.dot",
        "nullity tree.adjlist",
        "nullity tree.col",
        "nullity tree.gml",
        "nullity tree.graphml",
        "rank tree.mtx",
        "info tree.txt",
        "solve tree.txt --lit lit.txt --json",
        "solve tree.txt --fewest",
        "solve tree.txt --closest --lit 1",
        "solve tree.txt --lit-only",
        "solve tree.txt --picture tree.out.dot",
        "explain tree.txt",
        "quiet tree.txt",
        "generate tree.txt --presses 9 --seed 1",
        "matrix tree.txt --mtx");
  }

  private void boards(int side) {
    Map<String, Object> sizes =
        Map.of(
            "SQUARE",
            "grid:" + side,
            "SMALL",
            "grid:" + (int) Math.sqrt(3 * side),
            "CELLS",
            side * side,
            "LAYERS",
            side * side / 16);
    Survey.Floor floor = survey.floor("sigma nullity grid:5x5", () -> sigma("nullity grid:5x5"));
    for (String command :
        List.of(
            "solve SQUARE",
            "solve SQUARE --json",
            "solve path:CELLS",
            "generate SQUARE --seed 1",
            "info SQUARE",
            "chase SQUARE",
            "nullity SQUARE --toggle king",
            "nullity grid:4x4xLAYERS",
            "formula SMALL",
            "matrix SMALL",
            "solve SMALL --picture board.svg")) {
      String typed =
          Pattern.compile("[A-Z]+")
              .matcher(command)
              .replaceAll(word -> "" + sizes.get(word.group()));
      floor.time("sigma " + command, () -> sigma(typed));
    }
  }

  private void streams(int count) throws IOException {
    Files.writeString(folder.resolve("graphs.g6"), StreamOperations.lines(count));
    beside("nullity grid:5x5", "census graphs.g6");
    beside(
        "census graphs.g6",
        "filter graphs.g6 --always-solvable",
        "nullity graphs.g6",
        "nullity graphs.g6 --json",
        "info graphs.g6");
  }

  private void beside(String floorCommand, String... commands) {
    Survey.Floor floor = survey.floor("sigma " + floorCommand, () -> sigma(floorCommand));
    for (String command : commands) {
      floor.time("sigma " + command, () -> sigma(command));
    }
  }

  /** Exit status 1, for "impossible", is an answer too. */
  private String sigma(String arguments) {
    return Programs.shell("cd '%s' && \"$0\" %s; [ $? -le 1 ]".formatted(folder, arguments));
  }

  private static String nodes(int order, String format) {
    return IntStream.rangeClosed(1, order)
        .mapToObj(format::formatted)
        .collect(Collectors.joining());
  }

  private void write(
      String name, String head, Graph<Integer, DefaultEdge> graph, String edge, String tail)
      throws IOException {
    Files.writeString(
        folder.resolve(name),
        graph.edgeSet().stream()
            .map(e -> edge.formatted(graph.getEdgeSource(e) + 1, graph.getEdgeTarget(e) + 1))
            .collect(Collectors.joining("", head, tail)));
  }
}
