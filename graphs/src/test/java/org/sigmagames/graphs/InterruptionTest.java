package org.sigmagames.graphs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.sigmagames.graphs.Rule.SIGMA;
import static org.sigmagames.graphs.Rule.SIGMA_PLUS;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.sigmagames.gf2.AffineSpace;
import org.sigmagames.gf2.BitMatrix;
import org.sigmagames.gf2.BitVector;
import org.sigmagames.gf2.Factorization;
import org.sigmagames.gf2.Polynomial;
import org.sigmagames.gf2.SparseBitMatrix;
import org.sigmagames.gf2.work.Interrupts;
import org.sigmagames.graphs.grids.Board;
import org.sigmagames.graphs.grids.Cell;
import org.sigmagames.graphs.grids.Fibonacci;
import org.sigmagames.graphs.grids.Grid;
import org.sigmagames.graphs.grids.Lattices;
import org.sigmagames.graphs.grids.Stencil;
import org.sigmagames.graphs.io.Census;
import org.sigmagames.graphs.io.Graph6;
import org.sigmagames.graphs.trees.Activation;
import org.sigmagames.graphs.trees.Chain;
import org.sigmagames.graphs.trees.Trees;

class InterruptionTest {
  /** More steps than a loop takes between two looks at the flag. */
  private static final int LONG = 70_000;

  @TestFactory
  Stream<DynamicTest> algebra() {
    Supplier<BitMatrix> dense = () -> BitMatrix.random(600, 600, new Random(1));
    Supplier<Polynomial> polynomial =
        () -> Polynomial.fromCoefficients(BitVector.random(LONG, new Random(2)));
    Supplier<AffineSpace> code =
        () -> AffineSpace.spannedBy(BitMatrix.random(14, 90, new Random(3)));
    return Stream.of(
        stops("random", () -> 99, n -> BitMatrix.random(n, n, new Random(4))),
        stops("rank", dense, BitMatrix::rank),
        stops("echelon form", dense, BitMatrix::reducedEchelon),
        stops("product", dense, a -> a.times(a)),
        stops("transpose", dense, BitMatrix::transpose),
        stops("columns", dense, a -> a.selectColumns(1, 2)),
        stops("to sparse", dense, SparseBitMatrix::of),
        stops("inverse", () -> Lattices.grid(SIGMA_PLUS, 20, 20).factor(), Factorization::inverse),
        stops("members", code, space -> space.stream().count()),
        stops("lightest", code, AffineSpace::lightestNonZero),
        stops("polynomial product", polynomial, p -> p.times(p.shift(1))),
        stops("remainder", polynomial, p -> p.mod(Polynomial.of(999, 5, 0))),
        stops("power", polynomial, p -> Polynomial.X.modPow(99, p)),
        stops("terms", polynomial, Polynomial::toString));
  }

  @TestFactory
  Stream<DynamicTest> games() {
    Supplier<Game<Integer>> grid = () -> Lattices.grid(SIGMA_PLUS, 9, 9);
    Supplier<Game<Integer>> path = () -> Lattices.grid(SIGMA_PLUS, LONG);
    Supplier<List<String>> names = () -> IntStream.range(0, LONG).mapToObj(i -> "v" + i).toList();
    return Stream.of(
        stops("from a graph", () -> Grid.of(9, 9).graph(), g -> Game.sigma(g).pressMatrix()),
        stops("from edges", () -> new int[LONG], e -> Game.fromEdges(SIGMA, 1, e, e).pressMatrix()),
        stops("from labels", names, lights -> Game.custom(lights, Map.of()).lights()),
        stops("solve", grid, game -> game.solve(game.allOn())),
        stops("solutions", () -> grid.get().solutions(Set.of()).iterator(), Iterator::next),
        stops(
            "solve from factors",
            () -> path.get().factor(),
            f -> f.solve(BitVector.allOnes(LONG)).toString()),
        stops("fewest", grid, game -> game.fewestPresses(game.allOn())),
        stops("fewest on a tree", path, game -> game.fewestPresses(game.allOn())),
        stops("closest", grid, game -> game.closest(Set.of(0))),
        stops("smallest quiet pattern", grid, Game::smallestQuietPattern),
        stops("puzzle", grid, game -> game.randomPuzzle(9, new Random(5))),
        stops("most presses", () -> Lattices.grid(SIGMA_PLUS, 5, 5), Game::worstCasePresses),
        stops("most lights", grid, Game::worstCaseLightsLeft),
        stops("lit only", grid, game -> game.solveLitOnly(game.allOn())),
        stops("formula", grid, game -> Formula.of(game).toString()),
        stops("activation", grid, Activation::of),
        stops("activation on a tree", path, Activation::of),
        stops("chain", path, Chain::of),
        stops("explanation", path, Trees::explain));
  }

  @TestFactory
  Stream<DynamicTest> familiesAndStreams() {
    Supplier<Grid> grid = () -> Grid.of(30, 30);
    return Stream.of(
        stops("nullity", grid, Grid::nullity),
        stops("solve", grid, board -> board.solve(board.allOn())),
        stops("quiet patterns", () -> grid.get().quietPatterns(), quiet -> quiet.get(3)),
        stops("chasing table", grid, Grid::chasingTable),
        stops("graph", grid, board -> board.graph().edgeSet().size()),
        stops("board", () -> Board.of(9, 9), board -> board.game(Stencil.KING).pressMatrix()),
        stops("board's text", () -> "1".repeat(LONG), text -> Board.parse(text).lit()),
        stops("hypercube", () -> 5, d -> Lattices.hypercube(SIGMA, d).pressMatrix()),
        stops("Fibonacci", () -> 99L, Fibonacci::polynomial),
        stops("count of trees", () -> 30, Trees::countAlwaysSolvable),
        stops("trees", () -> 9, order -> Trees.parentArrays(order).count()),
        stops("census", () -> "Bw\n", text -> Census.of(SIGMA, input(text))),
        stops("graph6", () -> "Bw\n", text -> Graph6.read(input(text)).toList()));
  }

  @Test
  void anInterruptionReachesOneOfAGamesThreadsAlone() throws Exception {
    Game<Integer> game = Lattices.grid(SIGMA_PLUS, 39, 39);
    CountDownLatch factoring = new CountDownLatch(1);
    Semaphore gate = new Semaphore(0);
    DoubleConsumer pause =
        done -> {
          factoring.countDown();
          gate.acquireUninterruptibly();
          gate.release();
          Interrupts.check();
        };
    FutureTask<Integer> owner = new FutureTask<>(() -> game.factor(pause).nullity());
    FutureTask<Integer> impatient = new FutureTask<>(game::nullity);
    FutureTask<Integer> patient = new FutureTask<>(game::nullity);
    Thread ownersThread = start(owner);
    factoring.await();
    start(patient);

    // One who waits for the factors stops while another still holds them up.
    start(impatient).interrupt();
    assertCancelled(impatient);
    ownersThread.interrupt();
    gate.release();
    assertCancelled(owner);
    assertEquals(32, patient.get());
  }

  @Test
  void gridsAndFactorsAnswerManyThreadsWhileSomeAreInterrupted() {
    Grid grid = Grid.of(79, 79);
    Factorization factors = Lattices.hypercube(SIGMA_PLUS, 9).factor();
    List<Set<Cell>> quiet = List.copyOf(Grid.of(79, 79).quietPatterns());
    List<BitVector> kernel = List.copyOf(Lattices.hypercube(SIGMA_PLUS, 9).factor().kernel());
    IntConsumer ask =
        i -> {
          if (i % 5 == 0) {
            assertStops(() -> grid.solve(grid.allOn()));
          }
          assertEquals(quiet.get(i % 64), grid.quietPatterns().get(i % 64));
          assertEquals(kernel.get(37 * i % 256), factors.kernel().get(37 * i % 256));
        };
    ForkJoinPool pool = new ForkJoinPool(8);
    pool.submit(() -> IntStream.range(0, 200).parallel().forEach(ask)).join();
    pool.shutdown();
  }

  /** The question stops, and the same object then answers as one that was never interrupted. */
  private static <T> DynamicTest stops(String name, Supplier<T> make, Function<T, ?> question) {
    return dynamicTest(
        name,
        () -> {
          T asked = make.get();
          assertStops(() -> question.apply(asked));
          assertEquals(question.apply(make.get()), question.apply(asked));
        });
  }

  private static void assertStops(Supplier<?> question) {
    Thread.currentThread().interrupt();
    try {
      assertThrows(CancellationException.class, question::get);
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  private static void assertCancelled(FutureTask<?> task) {
    Throwable cause = assertThrows(ExecutionException.class, task::get).getCause();
    assertInstanceOf(CancellationException.class, cause);
  }

  private static Thread start(Runnable task) {
    Thread thread = new Thread(task);
    thread.start();
    return thread;
  }

  private static InputStream input(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
