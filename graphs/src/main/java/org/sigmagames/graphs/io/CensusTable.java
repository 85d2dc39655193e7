package org.sigmagames.graphs.io;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.sigmagames.gf2.work.Interrupts;

/** Reads the rows of a census back from text. */
final class CensusTable {
  private static final List<String> COLUMNS = List.of("order", "nullity", "count");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;\"\ufeff]+");
  private static final Pattern NULLITY = Pattern.compile("(?i)nullity");
  // A spreadsheet's error, such as #DIV/0!, begins no comment.
  private static final Pattern COMMENT = Pattern.compile("#(?!N/A|[A-Z/0]++[!?])");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");

  private CensusTable() {}

  static Tally parse(String table) {
    boolean aboveHeader =
        NULLITY.matcher(table).find()
            && table.lines().map(CensusTable::fields).anyMatch(CensusTable::isHeader);
    Iterator<String> lines = table.lines().iterator();
    Tally tally = new Tally();
    List<String> columns = COLUMNS;
    for (int i = 0; lines.hasNext(); i++) {
      Interrupts.poll(i);
      List<String> fields = fields(lines.next());
      if (isHeader(fields)) {
        columns = fields;
        aboveHeader = false;
      } else if (!fields.isEmpty()) {
        boolean title = aboveHeader && !Character.isDigit(fields.get(0).charAt(0));
        try {
          if (!title) {
            add(tally, columns, fields);
          }
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException("line " + (i + 1) + ": " + e.getMessage(), e);
        }
      }
    }
    return tally;
  }

  private static void add(Tally tally, List<String> columns, List<String> fields) {
    if (fields.size() != COLUMNS.size() || !fields.stream().allMatch(NUMBER.asMatchPredicate())) {
      throw new IllegalArgumentException(
          "a row of a census is three whole numbers: order, nullity and count");
    }
    try {
      tally.add(
          Integer.parseInt(fields.get(columns.indexOf("order"))),
          Integer.parseInt(fields.get(columns.indexOf("nullity"))),
          Long.parseLong(fields.get(columns.indexOf("count"))));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("an order is below 2^31, and a count below 2^63", e);
    }
  }

  private static boolean isHeader(List<String> fields) {
    return fields.size() == COLUMNS.size() && fields.containsAll(COLUMNS);
  }

  private static List<String> fields(String line) {
    String text = COMMENT.split(line, 2)[0].toLowerCase(Locale.ROOT);
    return Arrays.stream(SEPARATOR.split(text, -1)).filter(field -> !field.isEmpty()).toList();
  }
}
