package dogwatch.app.ui.history;

import dogwatch.app.store.StoredResult;
import dogwatch.fx.board.GameView;
import dogwatch.fx.overlay.Covers;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Player;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The details of one stored result: its score, its modifiers and its effects on the ship. */
final class ResultDetail extends Panel {
    private static final double COVER_WIDTH = 136;

    private final Look look;
    private final Function<String, Optional<GameView<?, ?>>> views;
    private final VBox lines = new VBox(Boxes.GAP);
    private final Button replay;

    ResultDetail(Look look, Function<String, Optional<GameView<?, ?>>> views, Runnable watchReplay) {
        super(look.text("history.detail"));
        this.look = look;
        this.views = views;
        replay = Buttons.primary(look, "replay", look.text("history.replay"), watchReplay);
        replay.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(Boxes.growing(new FollowingScrollPane(lines)), replay);
    }

    /** Shows a result, and compares its score with the listed results for the same game. */
    void show(@Nullable StoredResult stored, List<StoredResult> listed) {
        replay.setDisable(stored == null);
        if (stored == null) {
            lines.getChildren().setAll(Type.NOTE.paragraph(look.text("history.pick")));
            return;
        }
        lines.getChildren()
                .setAll(
                        verdict(stored),
                        Type.HEADING.paragraph(Objects.requireNonNullElse(
                                stored.taskTitle(),
                                look.text(stored.offWatch() ? "history.source.deck" : "practice.heading"))),
                        Type.SMALL_FIGURE.label(look.text("history.seed", stored.seed())));
        if (stored.speed() < Player.FULL_SPEED) {
            lines.getChildren().add(Type.BODY.label(look.text("at_speed", stored.speed()), Tone.INFO));
        }
        Medal.earnedBy(stored.result().score())
                .filter(medal -> stored.taskTitle() == null && !stored.offWatch())
                .ifPresent(medal -> lines.getChildren()
                        .add(Boxes.row(
                                Boxes.GAP,
                                new MedalBadge(look, medal),
                                Type.BODY.label(look.texts().name("medal", medal)))));
        section(
                "history.against",
                stored.modifiers().stream().map(this::modifier).toList());
        section(
                "history.changes",
                stored.events().stream()
                        .filter(StakesText::changesShip)
                        .map(LogLines::withoutCause)
                        .map(line -> Type.BODY.paragraph(look.texts().get(line.words()), ShipTones.of(line.news())))
                        .toList());
        List<StoredResult> run = ScoreBars.around(stored, listed);
        if (run.size() > 1) {
            section("history.scores", List.of(new ScoreBars(look, stored, run)));
        }
    }

    private Node verdict(StoredResult stored) {
        Outcome outcome = stored.result().outcome();
        HBox row = Boxes.row(
                Boxes.WIDE,
                new VBox(
                        Type.TITLE.label(look.texts().name("outcome", outcome), Tone.of(outcome)),
                        Type.BIG_FIGURE.label(Integer.toString(stored.result().score()))));
        views.apply(stored.minigameType())
                .ifPresent(view -> row.getChildren().add(0, Covers.of(look, view, COVER_WIDTH)));
        return row;
    }

    private Label modifier(Modifier modifier) {
        return Type.BODY.paragraph(look.text(
                "history.modifier",
                look.texts().name("modifier", modifier.type()),
                Texts.percent(modifier.intensity()),
                modifier.cause()));
    }

    private void section(String captionKey, List<? extends Node> content) {
        if (!content.isEmpty()) {
            Label caption = Type.CAPTION.label(look.text(captionKey));
            VBox.setMargin(caption, new Insets(Boxes.WIDE, 0, 0, 0));
            lines.getChildren().add(caption);
            lines.getChildren().addAll(content);
        }
    }
}
