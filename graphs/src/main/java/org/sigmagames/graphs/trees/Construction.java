package org.sigmagames.graphs.trees;

import java.util.List;
import java.util.stream.Collectors;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.sigmagames.gf2.work.Interrupts;

/**
 * The proof that a tree or forest is always solvable: connections that build it from single
 * vertices, through forests that are all always solvable.
 *
 * @param <V> the type of the vertices
 * @param vertices the single vertices
 * @param connections the steps, in order
 */
public record Construction<V>(List<V> vertices, List<Connection<V>> connections)
    implements Explanation<V> {
  /** Copies the lists. */
  public Construction {
    vertices = List.copyOf(vertices);
    connections = List.copyOf(connections);
  }

  /** Returns, as a new graph, the forest that all the connections build. */
  public Graph<V, DefaultEdge> replay() {
    return replay(connections.size());
  }

  /** Returns, as a new graph, the forest after the first so many connections. */
  public Graph<V, DefaultEdge> replay(int steps) {
    if (steps < 0 || steps > connections.size()) {
      throw new IllegalArgumentException(
          "the construction has %d steps, so it cannot replay %d"
              .formatted(connections.size(), steps));
    }
    Graph<V, DefaultEdge> forest = new SimpleGraph<>(DefaultEdge.class);
    for (V vertex : vertices) {
      Interrupts.check();
      forest.addVertex(vertex);
    }
    for (Connection<V> connection : connections.subList(0, steps)) {
      Interrupts.check();
      List<V> path = connection.vertices();
      for (int i = 1; i < path.size(); i++) {
        forest.addEdge(path.get(i - 1), path.get(i));
      }
    }
    return forest;
  }

  /** Returns the connections, with semicolons between them. */
  @Override
  public String toString() {
    return connections.isEmpty()
        ? "no connections"
        : connections.stream().map(Object::toString).collect(Collectors.joining("; "));
  }
}
