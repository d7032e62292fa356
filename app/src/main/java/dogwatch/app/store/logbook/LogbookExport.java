package dogwatch.app.store.logbook;

import dogwatch.app.format.Json;
import dogwatch.app.format.ResultExport;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.ReadOnlyDatabase;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.text.Texts;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Writes a row for each watch in the logbook. */
public final class LogbookExport {
    private static final Texts TEXTS = Texts.shared();
    private static final List<String> COLUMNS = List.of(
            "id",
            "started_at",
            "name",
            "campaign_id",
            "campaign",
            "hosted",
            "difficulty",
            "verdict",
            "score",
            "ending",
            "decisions");
    private static final ResultExport.Cell NOTHING = new ResultExport.Text(null);

    private record ExportedDecision(String question, String answer, List<String> who) {}

    private LogbookExport() {}

    /** Writes the watches of a data folder that no session has open. */
    public static void writeAll(DataFolder folder, ResultExport.Format format, Writer out) {
        ReadOnlyDatabase.read(folder, sql -> {
            Iterator<List<ResultExport.Cell>> rows =
                    LogbookQuery.oldestFirst(sql).map(LogbookExport::cells).iterator();
            ResultExport.write(format, COLUMNS, () -> rows, out);
        });
    }

    /** Writes what an empty database would give. */
    public static void writeNoWatches(ResultExport.Format format, Writer out) {
        ResultExport.write(format, COLUMNS, List.of(), out);
    }

    private static List<ResultExport.Cell> cells(LogbookEntry entry) {
        List<ResultExport.Cell> cells = new ArrayList<>(List.of(
                new ResultExport.Text(entry.id()),
                new ResultExport.Text(entry.startedAt().toString()),
                new ResultExport.Text(entry.name()),
                new ResultExport.Text(entry.campaignId()),
                new ResultExport.Text(entry.campaignName()),
                new ResultExport.Nested(Boolean.toString(entry.hosted()))));
        cells.addAll(entry.summaryIfReadable()
                .map(LogbookExport::summaryCells)
                .orElse(List.of(
                        NOTHING,
                        new ResultExport.Text("unreadable"),
                        NOTHING,
                        NOTHING,
                        new ResultExport.Nested("[]"))));
        return cells;
    }

    private static List<ResultExport.Cell> summaryCells(LogbookEntry.Summary summary) {
        List<ExportedDecision> decisions = summary.decisions().stream()
                .map(choice ->
                        new ExportedDecision(TEXTS.get(choice.question()), TEXTS.get(choice.answer()), choice.by()))
                .toList();
        return List.of(
                new ResultExport.Text(Keys.of(summary.difficulty())),
                new ResultExport.Text(Keys.of(summary.verdict())),
                new ResultExport.Whole(summary.score()),
                new ResultExport.Text(
                        summary.ending() == null ? null : summary.ending().title()),
                new ResultExport.Nested(Json.writeList(decisions, ExportedDecision.class)));
    }
}
