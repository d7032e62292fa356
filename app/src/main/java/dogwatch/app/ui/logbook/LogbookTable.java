package dogwatch.app.ui.logbook;

import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.ui.window.DateText;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Columns;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;

/** One page of the logbook's watches. */
final class LogbookTable extends TableView<LogbookEntry> {
    private static final double NARROW = 100;
    private static final double MIDDLING = 190;
    private static final double BROAD = 230;
    private static final double BROADEST = 290;

    private final Look look;

    LogbookTable(Look look) {
        this.look = look;
        setId("watches");
        setStyle("-fx-background-color: -dw-panel");
        setAccessibleText(look.text("logbook"));
        setPlaceholder(new Region());
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("history.when", MIDDLING, entry -> Type.NOTE.label(DateText.of(entry.startedAt())));
        column("logbook.watch", BROAD, entry -> Type.BODY.label(entry.name()));
        column("logbook.campaign", BROADEST, this::campaign);
        column(
                "logbook.crew",
                NARROW,
                entry -> Type.BODY.label(look.text(entry.hosted() ? "logbook.hosted" : "logbook.solo")));
        summaryColumn(
                "logbook.difficulty",
                NARROW + Boxes.WIDE,
                summary -> Type.BODY.label(look.texts().name("difficulty.watch", summary.difficulty())));
        column("logbook.verdict", MIDDLING, this::verdict);
        summaryColumn(
                "logbook.ending",
                BROAD,
                summary -> Type.BODY.label(
                        summary.ending() == null ? "" : summary.ending().title()));
        summaryColumn("history.score", NARROW, summary -> Type.FIGURE.label(Integer.toString(summary.score())));
        Columns.stackInLargeText(look, this);
        if (LargeText.on(look)) {
            // A campaign's name and a verdict are the longest values.
            getColumns().get(1).setMinWidth(BROADEST - Boxes.WIDE);
            getColumns().get(2).setMinWidth(MIDDLING - Boxes.GAP);
        }
    }

    private Node campaign(LogbookEntry entry) {
        return entry.campaignName() != null
                ? Type.BODY.label(entry.campaignName(), Tone.of(Station.COMMAND))
                : Type.NOTE.label(look.text(entry.campaignId() == null ? "start.single" : "logbook.deleted"));
    }

    private Node verdict(LogbookEntry entry) {
        if (entry.summary() == null) {
            return Boxes.row(
                    Boxes.GAP, Icon.WARNING.node(Tone.MUTED), Type.NOTE.label(look.text("logbook.unreadable")));
        }
        WatchVerdict verdict = entry.summary().verdict();
        Outcome outcome = switch (verdict) {
            case WON -> Outcome.SUCCESS;
            case MISSED -> Outcome.PARTIAL;
            case STORY_LOST, LOST, CREW_LOST -> Outcome.FAILURE;
        };
        Tone tone = Tone.of(outcome);
        return Boxes.row(
                Boxes.GAP,
                Icon.of(outcome).node(tone),
                Type.BODY.label(look.texts().name("logbook.verdict", verdict), tone));
    }

    private void summaryColumn(String titleKey, double width, Function<LogbookEntry.Summary, Node> drawn) {
        column(titleKey, width, entry -> entry.summaryIfReadable().map(drawn).orElseGet(Region::new));
    }

    private void column(String titleKey, double width, Function<LogbookEntry, Node> drawn) {
        Columns.add(this, look.text(titleKey), width, entry -> entry, drawn);
        // Sorting one page of many would mislead.
        getColumns().get(getColumns().size() - 1).setSortable(false);
    }
}
