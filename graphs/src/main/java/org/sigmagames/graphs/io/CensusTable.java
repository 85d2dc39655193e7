package org.sigmagames.graphs.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the rows of a census back from text. */
final class CensusTable {
  private static final List<String> COLUMNS = List.of("order", "nullity", "count");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;\"\ufeff]+");
  private static final Pattern NUMBER = Pattern.compile("[0-9]+");

  private CensusTable() {}

  static Tally parse(String table) {
    List<List<String>> lines = table.lines().map(CensusTable::fields).toList();
    int firstHeader = 0;
    while (firstHeader < lines.size() && !isHeader(lines.get(firstHeader))) {
      firstHeader++;
    }
    Tally tally = new Tally();
    List<String> columns = COLUMNS;
    for (int i = 0; i < lines.size(); i++) {
      List<String> fields = lines.get(i);
      if (isHeader(fields)) {
        columns = fields;
      } else if (!fields.isEmpty()) {
        boolean title =
            i < firstHeader
                && firstHeader < lines.size()
                && !Character.isDigit(fields.get(0).charAt(0));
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
    String text = line.split("#", 2)[0].toLowerCase(Locale.ROOT);
    return Arrays.stream(SEPARATOR.split(text, -1)).filter(field -> !field.isEmpty()).toList();
  }
}
