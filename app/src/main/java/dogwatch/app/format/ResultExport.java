package dogwatch.app.format;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes rows of results as CSV or JSON, one at a time, so that a long history needs no more memory than a short one. */
public final class ResultExport {
    /** Matches text that a spreadsheet would treat as a formula, even after leading blanks. */
    private static final Pattern FORMULA =
            Pattern.compile("(?s)[\\t\\r].*|[\\s\\p{Z}]*[=+\\-@\uFF1D\uFF0B\uFF0D\uFF20].*");

    private ResultExport() {}

    /** The forms that results can be written in. */
    public enum Format {
        CSV,
        JSON
    }

    /** One value of a row. */
    public sealed interface Cell {}

    /** A text cell, which may be null. */
    public record Text(@Nullable String value) implements Cell {}

    /** A whole number. */
    public record Whole(long value) implements Cell {}

    /** A cell of JSON that the database holds as text. */
    public record Nested(String json) implements Cell {}

    public static void write(Format format, List<String> columns, Iterable<List<Cell>> rows, Writer out) {
        try {
            switch (format) {
                case CSV -> writeCsv(columns, rows, out);
                case JSON -> writeJson(columns, rows, out);
            }
            out.flush();
        } catch (IOException e) {
            throw new UserError(ErrorText.say("result_export.results_could_not", UserError.reason(e)), e);
        }
    }

    private static void writeCsv(List<String> columns, Iterable<List<Cell>> rows, Writer out) throws IOException {
        // All text is quoted, so that a spreadsheet which splits on semicolons still keeps a name in one piece.
        CSVFormat quoting =
                CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();
        CSVFormat.RFC4180.printRecord(out, columns.toArray());
        for (List<Cell> row : rows) {
            quoting.printRecord(
                    out, row.stream().map(ResultExport::forSpreadsheet).toArray());
        }
    }

    private static Object forSpreadsheet(Cell cell) {
        if (cell instanceof Whole whole) {
            return whole.value();
        }
        String text = cell instanceof Nested nested ? nested.json() : requireNonNullElse(((Text) cell).value(), "");
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }

    private static void writeJson(List<String> columns, Iterable<List<Cell>> rows, Writer out) throws IOException {
        try (JsonGenerator json = Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartArray();
            for (List<Cell> row : rows) {
                json.writeStartObject();
                for (int index = 0; index < columns.size(); index++) {
                    json.writeFieldName(columns.get(index));
                    write(json, row.get(index));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        out.write(System.lineSeparator());
    }

    private static void write(JsonGenerator json, Cell cell) throws IOException {
        if (cell instanceof Whole whole) {
            json.writeNumber(whole.value());
        } else if (cell instanceof Nested nested) {
            json.writeRawValue(nested.json());
        } else {
            json.writeString(((Text) cell).value());
        }
    }
}
