package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNullElse;

import dogwatch.fx.overlay.ResultHandler.Exit;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The card shown after a match, with the outcome, the score, the reason and what changed. */
final class ResultCard extends Panel {
    private static final double WIDTH = 700;
    private static final double COUNT_SECONDS = 0.8;
    private static final double REVEAL_SECONDS = 1.4;
    private static final double STAMP_FROM_SCALE = 1.8;
    private static final double STAMP_TILT = -3;
    private static final double RESEND_SECONDS = 2;
    private static final int LONG_MATCH_TICKS = Ticks.of(100);

    private final Look look;
    private final MatchFacts facts;
    private final Result result;
    private final Supplier<CompletableFuture<ResultReport>> submit;
    private final Consumer<Exit> close;
    private final Label stamp;
    private final Label score = Type.BIG_FIGURE.label("0");
    private final ReportLines report;
    private final Button done;
    private final Button again;
    private final Button saveAgain;
    private final HBox buttons;
    private double age;
    private boolean answered;
    private OptionalDouble resendAtAge = OptionalDouble.empty();

    ResultCard(
            Look look,
            MatchFacts facts,
            MatchStatus.Finish finish,
            MiniGameDefinition.Outcomes meanings,
            Supplier<CompletableFuture<ResultReport>> submit,
            Consumer<Exit> close) {
        super(look.text("result"));
        this.look = look;
        this.facts = facts;
        this.result = finish.result();
        this.submit = submit;
        this.close = close;
        Tone tone = Tone.of(result.outcome());
        tone.on(this).setId("result");
        stamp = Boxes.styled(
                Type.STAMP.label(look.texts().name("outcome", result.outcome()).toUpperCase(Locale.ROOT), tone),
                "stamp");
        stamp.setId("outcome");
        stamp.setRotate(STAMP_TILT);
        report = new ReportLines(look, result);
        done = Buttons.primary(look, "done", look.withKey("result.done", KeyControl.CONFIRM), this::dismiss);
        again = Buttons.plain(look, "again", look.withKey("result.retry", KeyControl.RETRY), this::retry);
        saveAgain = Buttons.plain(look, "save-again", look.text("result.save_again"), this::settle);
        Boxes.show(again, facts.purpose().practice());
        Label seed = Type.SMALL_FIGURE.label(
                look.text("result.seed", facts.practiceSeed().orElse(0)));
        Boxes.show(seed, facts.purpose().practice());

        VBox points = new VBox(score, Type.NOTE.label(pointsIn(finish.ticks())));
        int speed = facts.speed();
        if (speed < Player.FULL_SPEED) {
            points.getChildren().add(Type.NOTE.label(look.text("at_speed", speed), Tone.INFO));
        }
        points.setAlignment(Pos.CENTER_RIGHT);
        // Half a screen at a large UI scale has no room for the stamp and the score side by side.
        boolean cramped = facts.placing().half() && look.zoom() > 1;
        getChildren()
                .add(
                        cramped
                                ? Boxes.flow(Boxes.WIDE, stamp, points)
                                : Boxes.row(Boxes.WIDE, stamp, Boxes.spring(), points));
        // An aborted off-watch game has its own text, as the failure text describes a game played to the end.
        boolean left = result.outcome() == Outcome.ABORT && facts.game() instanceof DeckGame;
        explain(left ? look.text("result.left") : meanings.of(result.outcome()));
        buttons = Boxes.row(Boxes.WIDE, done, again, saveAgain, Boxes.spring(), seed);
        getChildren().addAll(report, buttons);
        getStyleClass().add("roomy");
        setMaxSize(WIDTH, USE_PREF_SIZE);
        settle();
    }

    private String pointsIn(int ticks) {
        return ticks < LONG_MATCH_TICKS
                ? look.text("result.score", Texts.decimal(Ticks.toSeconds(ticks)))
                : look.text("result.score_long", Texts.clock(ticks / Ticks.PER_SECOND));
    }

    private void explain(String meaning) {
        VBox why = new VBox(
                Boxes.GAP,
                Type.HEADING.paragraph(meaning),
                Type.BODY.paragraph(look.texts().get(result.reason())));
        Message nearMiss = result.nearMiss();
        if (nearMiss != null) {
            why.getChildren().add(Type.BODY.paragraph(look.texts().get(nearMiss), Tone.YELLOW));
        }
        for (SideEffect effect : result.sideEffects()) {
            why.getChildren().add(Type.BODY.paragraph(look.text("result.side_effect", describe(effect)), Tone.CAUTION));
        }
        getChildren().add(why);
    }

    private void settle() {
        answered = false;
        Boxes.show(saveAgain, false);
        report.showSaving();
        send();
    }

    private void send() {
        resendAtAge = OptionalDouble.empty();
        FxCallbacks.onFx(submit.get(), this::onSaved, this::onUnsaved);
    }

    private void onSaved(ResultReport answer) {
        answered = true;
        resendAtAge = OptionalDouble.empty();
        if (saveAgain.isFocused()) {
            done.requestFocus();
        }
        Boxes.show(saveAgain, false);
        report.show(answer);
        animate(0);
    }

    private void onUnsaved(Throwable cause) {
        answered = true;
        report.showUnsaved(look.texts().describe(cause));
        Boxes.show(saveAgain, true);
        // The console resends an unsaved result by itself, and the card finds out only by sending again.
        if (facts.referee().maySaveLater(cause)) {
            resendAtAge = OptionalDouble.of(age + RESEND_SECONDS);
        }
    }

    void offer(Supplier<Image> keepsake) {
        Button keep = Buttons.plain(
                look,
                "keepsake",
                look.text("result.keepsake"),
                () -> facts.referee().savePicture(keepsake.get()));
        getChildren().add(getChildren().indexOf(buttons), keep);
    }

    void reveal() {
        look.play(Sounds.of(result.outcome()));
        done.requestFocus();
        animate(0);
    }

    void animate(double seconds) {
        age += seconds;
        if (resendAtAge.isPresent() && age >= resendAtAge.getAsDouble()) {
            send();
        }
        double size = look.reducedMotion() ? 1 : Numbers.lerp(STAMP_FROM_SCALE, 1, Ease.snap(age / Ease.PANEL));
        stamp.setScaleX(size);
        stamp.setScaleY(size);
        score.setText(Long.toString(Math.round(result.score() * Ease.out(age / COUNT_SECONDS))));
        report.moveGauges(Ease.out((age - Ease.PANEL) / (REVEAL_SECONDS - Ease.PANEL)));
    }

    /** Skips the reveal animation, and returns whether it was still running. */
    boolean skip() {
        boolean early = age < REVEAL_SECONDS;
        animate(REVEAL_SECONDS);
        return early;
    }

    void dismiss() {
        if (answered) {
            close.accept(new Exit.Done());
        }
    }

    void retry() {
        if (answered && facts.purpose().practice()) {
            close.accept(new Exit.Again());
        }
    }

    /** Describes a side effect, using the game's own text for the effect's target if its bundle has one. */
    private String describe(SideEffect effect) {
        return look.texts()
                .find("side_effect." + requireNonNullElse(effect.target(), "glitch"))
                .orElse(effect.description());
    }
}
