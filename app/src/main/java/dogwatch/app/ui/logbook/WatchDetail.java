package dogwatch.app.ui.logbook;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.ui.menu.ScenarioPoster;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The watch that is chosen in the logbook: its picture, how its story ended, and the answers that led there. */
final class WatchDetail extends HBox {
    private static final double POSTER_ZOOM = 0.55;
    private static final double PORTRAIT_SIDE = 56;
    private static final int MOST_ANSWERS = 3;

    private final Look look;
    private final Map<String, String> shippedIds =
            ScenarioReader.SHIPPED.stream().collect(Collectors.toMap(ScenarioReader::shippedName, id -> id));

    WatchDetail(Look look) {
        super(Boxes.MARGIN);
        this.look = look;
        setId("logbook-detail");
        setPrefWidth(0);
    }

    void show(@Nullable LogbookEntry entry) {
        getChildren().clear();
        if (!LargeText.on(look)) {
            // A campaign's leg and a player's own scenario have the first watch's picture.
            String id = entry == null ? null : shippedIds.get(entry.name());
            getChildren()
                    .add(Boxes.unsqueezed(
                            new ScenarioPoster(look, requireNonNullElse(id, ScenarioReader.FIRST_WATCH), POSTER_ZOOM)));
        }
        VBox words = Boxes.growing(new VBox(Boxes.GAP));
        words.setPrefWidth(0);
        getChildren().add(words);
        if (entry == null) {
            words.getChildren().add(Type.BODY.paragraph(look.text("logbook.about"), Tone.MUTED));
            return;
        }
        LogbookEntry.Summary summary = entry.summary();
        StoryEnding ending = summary == null ? null : summary.ending();
        words.getChildren()
                .add(Type.HEADING.label(
                        ending == null ? entry.name() : look.text("logbook.ended", entry.name(), ending.title())));
        if (summary == null) {
            words.getChildren().add(Type.BODY.paragraph(look.text("logbook.unreadable.detail"), Tone.DANGER));
        } else if (summary.decisions().isEmpty()) {
            words.getChildren().add(Type.NOTE.paragraph(look.text("logbook.no_decisions")));
        } else {
            words.getChildren()
                    .addAll(
                            Type.NOTE.label(look.text(
                                    "logbook.decisions", summary.decisions().size())),
                            lastAnswers(summary.decisions()));
        }
    }

    private Node lastAnswers(List<StoryChoice> decisions) {
        int shown = Math.min(decisions.size(), LargeText.on(look) ? 1 : MOST_ANSWERS);
        HBox row = new HBox(Boxes.WIDE);
        for (StoryChoice choice : decisions.subList(decisions.size() - shown, decisions.size())) {
            VBox said = Boxes.growing(new VBox(
                    Type.NOTE.label(look.texts().get(choice.speaker().name())),
                    Type.BODY.paragraph(look.texts().get(choice.answer()))));
            HBox answer = Boxes.growing(
                    new HBox(Boxes.GAP, Portraits.of(look, choice.speaker().portrait(), PORTRAIT_SIDE), said));
            answer.setPrefWidth(0);
            row.getChildren().add(answer);
        }
        return row;
    }
}
