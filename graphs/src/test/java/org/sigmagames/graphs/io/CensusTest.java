package org.sigmagames.graphs.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sigmagames.graphs.io.Graph6Test.input;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sigmagames.gf2.limits.TooLargeException;
import org.sigmagames.graphs.Rule;
import org.sigmagames.graphs.TestGraphs;

class CensusTest {
  private static final String ORDER_4 = "C?\nCC\nCE\nCF\nCQ\nCU\nCT\nCV\nC]\nC^\nC~\n";
  private static final String TABLE = "4\t0\t4\n4\t1\t4\n4\t2\t2\n4\t3\t1\n";

  @Test
  void theGraphsOfOrderFour() {
    Census census = Census.of(Rule.SIGMA_PLUS, input(ORDER_4));
    assertEquals(TABLE, census.toString());
    assertEquals(11, census.total());
    assertEquals(2, census.count(4, 2));
    assertEquals(0, census.count(5, 2));
  }

  @Test
  void threadsAndShardsAddUp() {
    String shard = (ORDER_4 + ":DaXb\n&AO\n:~?@c\n").repeat(300);
    for (Rule rule : Rule.values()) {
      Census half = Census.of(rule, input(shard));
      assertEquals(
          half.plus(Census.parse(half.toString())).plus(Census.empty()),
          Graph6.games(rule, input(shard + shard)).parallel().collect(Census.collector()));
    }
  }

  @Test
  void aTableAsPeopleSaveIt() {
    for (String text :
        List.of(
            "\ufeff" + TABLE.replace("\n", "\r\n\r\n"),
            "Graphs of order 4\n\"Order\",\"Nullity\",\"Count\"\n"
                + TABLE.replace('\t', ',')
                + ",,",
            "# shard 1\n4 3 1\n4;0;3\n4 1 4 # ok\n5 0 0\ncount order nullity\n2 4 2\n1 4 0")) {
      assertEquals(TABLE, Census.parse(text).toString());
    }
  }

  @Test
  void aBadRowIsNamed() {
    for (String row :
        List.of(
            "4 0",
            "4 0 1,000",
            "4 5 1",
            "4 0 -1",
            "4 0 1e3",
            "C~",
            "#DIV/0!\t0\t7",
            "4444444444 0 1")) {
      var error = assertThrows(IllegalArgumentException.class, () -> Census.parse("1 0 1\n" + row));
      assertTrue(error.getMessage().startsWith("line 2: "), error.getMessage());
    }
    Census full = Census.parse("30 0 " + Long.MAX_VALUE);
    assertThrows(TooLargeException.class, () -> full.plus(full));
  }

  @Test
  void rowsOfOneNullityOrOneOrderStayApart() {
    Census census = Census.parse("40 33 1\n40 1 2\n3 1 4\n40 1 8\n40 0 16");
    assertEquals(
        List.of(
            new Census.Row(3, 1, 4),
            new Census.Row(40, 0, 16),
            new Census.Row(40, 1, 10),
            new Census.Row(40, 33, 1)),
        census.rows());
  }

  @Test
  void censusesAreEqualByTheirRows() {
    Census census = Census.of(Rule.SIGMA_PLUS, input(ORDER_4));
    assertEquals(Census.parse(TABLE).hashCode(), census.hashCode());
    assertNotEquals(Census.empty(), census);
    assertNotEquals(Census.empty().hashCode(), census.hashCode());
  }

  @Test
  void aGraphLeavesNothingBehindForTheNext() {
    // The complete graph, and then the 4-cycle in sparse6.
    String cycle = Graph6.sparse(TestGraphs.grid(2, 2)).toString();
    assertEquals("4\t0\t1\n4\t2\t1\n", Census.of(Rule.SIGMA, input("C~\n" + cycle)).toString());
  }
}
