package org.sigmagames.graphs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.BitMatrix;
import org.sigmagames.gf2.BitVector;
import org.sigmagames.gf2.SparseBitMatrix;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.graphs.grids.Cell;
import org.sigmagames.graphs.grids.Grid;

class FormulaTest {
  @Test
  void threeByThreeHasItsNineEquations() {
    List<Integer> labels = IntStream.rangeClosed(1, 9).boxed().toList();
    Game<Integer> game = Game.custom(labels, labels, Grid.of(3, 3).game().pressMatrix());
    assertEquals(
        """
        x1 = b1+b3+b6+b7+b8
        x2 = b5+b7+b8+b9
        x3 = b1+b3+b4+b8+b9
        x4 = b3+b5+b6+b9
        x5 = b2+b4+b5+b6+b8
        x6 = b1+b4+b5+b7
        x7 = b1+b2+b6+b7+b9
        x8 = b1+b2+b3+b5
        x9 = b2+b3+b4+b7+b9""",
        Formula.of(game).toString());
  }

  @Test
  void fourByFourHasFourConditionsAndFourChoices() {
    Formula<Cell> formula = Formula.of(Grid.of(4, 4).game());
    assertEquals(4, formula.conditions().size());
    assertEquals(4, formula.freeButtons().size());
  }

  @Test
  void anArcIsNotTransposed() {
    Game<Integer> arc = Game.fromArcs(Rule.SIGMA_PLUS, 2, new int[] {0}, new int[] {1});
    assertEquals("x0 = b0\nx1 = b0+b1", Formula.of(arc).toString());
  }

  @Test
  void substitutionSolvesExactlyTheSolvableConfigurations() {
    Random random = new Random(1);
    for (int trial = 0; trial < 600; trial++) {
      Game<Integer> game = randomGame(random, trial % 50 == 0 ? 140 : 9);
      Formula<Integer> formula = Formula.of(game);
      assertEquals(game.nullity(), formula.freeButtons().size());
      for (int round = 0; round < 8; round++) {
        Set<Integer> lit =
            round % 2 == 0
                ? some(game.lights(), random)
                : game.effectOf(some(game.buttons(), random));
        boolean allowed = formula.conditions().stream().noneMatch(sum -> isOdd(sum, lit));
        assertEquals(game.solve(lit) instanceof Outcome.Solved, allowed);
        Set<Integer> chosen = some(formula.freeButtons(), random);
        Set<Integer> presses = new HashSet<>(chosen);
        formula.equations().stream()
            .filter(x -> isOdd(x.lights(), lit) != isOdd(x.freeButtons(), chosen))
            .forEach(x -> presses.add(x.button()));
        assertEquals(allowed, game.effectOf(presses).equals(lit));
      }
    }
  }

  @Test
  void everyStepIsOneOperationAndTrueOfEverySolution() {
    Random random = new Random(2);
    for (int trial = 0; trial < 200; trial++) {
      Game<Integer> game = randomGame(random, 8);
      BitVector x = BitVector.random(game.buttons().size(), random);
      Set<Integer> lit = game.effectOf(x.ones().boxed().collect(Collectors.toSet()));
      BitMatrix before = game.pressMatrix().toDense();
      for (RowReduction.Step<Integer> step : RowReduction.steps(game)) {
        assertTrue(step.matrix().plus(before).rank() <= 1, step.operation());
        for (int i = 0; i < before.rows(); i++) {
          assertEquals(isOdd(step.sides().get(i), lit), step.matrix().row(i).dot(x));
        }
        before = step.matrix();
      }
      assertEquals(game.pressMatrix().toDense().reducedEchelon(), before);
    }
    assertThrows(TooLargeException.class, () -> RowReduction.steps(Grid.of(5, 13).game()));
  }

  @Test
  void aSingularGamePrintsItsChoicesAndConditions() {
    Game<Integer> edge = Game.fromEdges(Rule.SIGMA_PLUS, 2, new int[] {0}, new int[] {1});
    assertEquals(
        List.of("x0 = b1+x1", "x1 is free", "solvable only if b0+b1 = 0"),
        Formula.of(edge).lines().toList());
    Game<String> named = Game.custom(List.of("hall"), Map.of("door", Set.of("hall")));
    assertEquals("x[door] = b[hall]", Formula.of(named).toString());
  }

  @Test
  void stepsCountRowsFromOneAndEndWithTheButtons() {
    SparseBitMatrix matrix = SparseBitMatrix.of(BitMatrix.parse("00/11/11"));
    assertEquals(
        List.of(
            "Start: a row per light, a column per button\n  00 | b1\n  11 | b2\n  11 | b3",
            "Swap rows 1 and 2\n  11 | b2\n  00 | b1\n  11 | b3",
            "Add row 1 to row 3\n  11 | b2\n  00 | b1\n  00 | b2+b3"),
        RowReduction.steps(Game.custom(List.of(1, 2, 3), List.of(1, 2), matrix)).stream()
            .map(Object::toString)
            .toList());
  }

  @Test
  void stepsAreShownUpToTheirLimit() {
    Game<Integer> lone = Game.sigmaPlus(TestGraphs.graph(false, RowReduction.MAX_SIZE));
    assertEquals(1, RowReduction.steps(lone).size());
  }

  /** Undirected, directed or with unequal numbers of lights and buttons; often singular. */
  private static Game<Integer> randomGame(Random random, int bound) {
    int order = 1 + random.nextInt(bound);
    int[] from = random.ints(order, 0, order).toArray();
    int[] to = random.ints(order, 0, order).toArray();
    Rule rule = random.nextBoolean() ? Rule.SIGMA : Rule.SIGMA_PLUS;
    int buttons = random.nextInt(bound);
    return switch (random.nextInt(3)) {
      case 0 -> Game.fromEdges(rule, order, from, to);
      case 1 -> Game.fromArcs(rule, order, from, to);
      default ->
          Game.custom(
              IntStream.range(0, order).boxed().toList(),
              IntStream.range(0, buttons).boxed().toList(),
              SparseBitMatrix.of(BitMatrix.random(order, buttons, random)));
    };
  }

  private static Set<Integer> some(Collection<Integer> all, Random random) {
    return all.stream().filter(unused -> random.nextBoolean()).collect(Collectors.toSet());
  }

  private static boolean isOdd(Set<Integer> terms, Set<Integer> ones) {
    return terms.stream().filter(ones::contains).count() % 2 == 1;
  }
}
