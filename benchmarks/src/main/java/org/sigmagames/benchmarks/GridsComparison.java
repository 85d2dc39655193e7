package org.sigmagames.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.sigmagames.gf2.BitVector;
import org.sigmagames.gf2.Polynomial;
import org.sigmagames.graphs.Outcome;
import org.sigmagames.graphs.grids.Cell;
import org.sigmagames.graphs.grids.Fibonacci;
import org.sigmagames.graphs.grids.Grid;

/**
 * Grids beside NTL's gcd of the two Fibonacci polynomials. An argument is one of:
 *
 * <ul>
 *   <li>{@code nullity:ROWS[xCOLUMNS]};
 *   <li>{@code once:ROWS[xCOLUMNS]}, a single call of the same, which is cold if it comes first;
 *   <li>{@code gcd:ROWS[xCOLUMNS]}, our own gcd of the same two polynomials, with no shortcut;
 *   <li>{@code table:LAST}, the whole command {@code cli/sigma nullity grid:1..LAST};
 *   <li>{@code solve:ROWS[xCOLUMNS]}, a random solvable board, beside applying the presses once.
 * </ul>
 */
public final class GridsComparison {
  private static final String DEFAULT =
      "nullity:100000 nullity:131070 nullity:1000000 nullity:1048574 nullity:100000x99998"
          + " nullity:1000000x999998 nullity:1048574x1048576 table:25000 solve:10000";

  private GridsComparison() {}

  /** Prints the table. */
  public static void main(String[] args) {
    Timing.header("Job", "Ours", "Beside", "Its time", "Ratio", "Nullity");
    for (String argument : args.length == 0 ? DEFAULT.split(" ", -1) : args) {
      String[] parts = argument.split("[:x]", -1);
      long rows = Long.parseLong(parts[1]);
      long columns = Long.parseLong(parts[parts.length - 1]);
      switch (parts[0]) {
        case "nullity" -> compare(argument, rows, columns, () -> Grid.of(rows, columns).nullity());
        case "once" -> {
          Supplier<Long> nullity = () -> Grid.of(rows, columns).nullity();
          besideNtl(argument, rows, columns, Timing.once(nullity), nullity.get());
        }
        case "gcd" -> {
          Polynomial a = Fibonacci.polynomial(rows + 1);
          Polynomial b = Fibonacci.polynomial(columns + 1, Polynomial.of(1, 0));
          compare(argument, rows, columns, () -> (long) a.gcd(b).degree());
        }
        case "table" -> table(argument, rows);
        case "solve" -> solve(argument, rows, columns);
        default ->
            throw new IllegalArgumentException("the jobs are nullity, once, gcd, table and solve");
      }
    }
  }

  private static void compare(String job, long rows, long columns, Supplier<Long> nullity) {
    besideNtl(job, rows, columns, Timing.best(nullity), nullity.get());
  }

  private static void besideNtl(String job, long rows, long columns, double ours, long nullity) {
    List<String> peer = ntl().run("grid", Long.toString(rows), Long.toString(columns));
    require(peer.get(1).equals(Long.toString(nullity)), "NTL found another nullity");
    print(job, ours, "NTL", Double.parseDouble(peer.get(0)), peer.get(1));
  }

  private static void table(String job, long last) {
    Supplier<List<String>> command =
        () ->
            Programs.output(List.of(Programs.SIGMA, "nullity", "grid:1.." + last), "")
                .lines()
                .toList();
    double ours = Timing.best(command);
    List<String> peer = ntl().run("table", Long.toString(last));
    require(peer.subList(1, peer.size()).equals(command.get()), "NTL found another table");
    print(job, ours, "NTL", Double.parseDouble(peer.get(0)), "all equal");
  }

  private static void solve(String job, long rows, long columns) {
    Grid grid = Grid.of(rows, columns);
    BitVector presses = BitVector.random(grid.cells().size(), new SplittableRandom(1));
    BitVector lit = grid.effectOf(presses);
    double applying = Timing.best(() -> grid.effectOf(presses));
    // A new grid each time, so that nothing is remembered.
    double solving = Timing.best(() -> Grid.of(rows, columns).solve(lit));
    require(
        grid.solve(lit) instanceof Outcome.Solved<Cell> solved
            && grid.effectOf(grid.bitsOf(solved.presses())).equals(lit),
        "the presses do not solve the board");
    print(job, solving, "applying the presses", applying, grid.nullity());
  }

  private static Peer ntl() {
    return new Peer("c++", "ntl.cpp", "libntl-dev", "-lntl");
  }

  private static void print(String job, double ours, String beside, double theirs, Object nullity) {
    Timing.row(
        job,
        Timing.format(ours),
        beside,
        Timing.format(theirs),
        Timing.ratio(theirs, ours),
        nullity);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }
}
