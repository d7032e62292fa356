package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The status panel: time in the green band, the loop's state, and how near a heat spike is to failing the match. */
final class CoolantStatus extends VBox {
    private static final int GREEN_SEGMENTS = 20;
    private static final int SMALL_SEGMENTS = 10;
    private static final double GREEN_HEIGHT = 16;
    private static final double SMALL_HEIGHT = 8;

    /** The states that the panel puts into words. The board holds them for a moment, so that they cannot flash. */
    record States(boolean inGreen, CoolantView.LoopState loop) {
        static States of(CoolantView view) {
            return new States(view.core().inGreen(), view.loop().state());
        }
    }

    private final Look look;
    private final Label clock = Type.BODY.label("", Tone.GOOD);
    private final Label count = Type.BIG_FIGURE.label("");
    private final Meter green = Tone.GOOD.on(new Meter(GREEN_SEGMENTS, BoardContext.STATUS_WIDTH, GREEN_HEIGHT));
    private final Label loopState = Type.BODY.label("", Tone.GOOD);
    private final Label loopFigure = Type.NOTE.label("");
    private final Meter efficiency = new Meter(SMALL_SEGMENTS, BoardContext.STATUS_WIDTH, SMALL_HEIGHT);
    private final Label spikeState = Type.BODY.label("", Tone.MUTED);
    private final Meter spike = Tone.DANGER.on(new Meter(SMALL_SEGMENTS, BoardContext.STATUS_WIDTH, SMALL_HEIGHT));

    CoolantStatus(Look look, CoolantView first) {
        super(Boxes.GAP);
        this.look = look;
        CoolantView.Progress goal = first.progress();
        String needed = look.text("status.needed", Texts.decimal(goal.neededSeconds()));
        HBox headline = new HBox(Boxes.GAP, count, Type.BODY.label(needed));
        headline.setAlignment(Pos.BASELINE_LEFT);
        Label partial = Type.NOTE.label(look.text("status.partial", Texts.decimal(goal.partialSeconds())));
        HBox loop = Boxes.row(Boxes.GAP, loopState, Boxes.spring(), loopFigure);
        VBox.setMargin(loop, new Insets(Boxes.GAP, 0, 0, 0));
        VBox.setMargin(spikeState, new Insets(Boxes.GAP, 0, 0, 0));
        getChildren().addAll(headline, green, clock, partial, loop, efficiency, spikeState, spike);
        Boxes.wide(this, BoardContext.STATUS_WIDTH);
    }

    void show(CoolantView view, States states) {
        CoolantView.Progress progress = view.progress();
        count.setText(String.valueOf((int) progress.greenSeconds()));
        green.showing(progress.greenSeconds() / progress.neededSeconds());

        Tone running = states.inGreen() ? Tone.GOOD : Tone.DANGER;
        running.on(clock).setText(look.text(states.inGreen() ? "status.running" : "status.stopped"));

        Tone tone = states.loop() == CoolantView.LoopState.WORKING ? CoolantLayout.LOOP_TONE : Tone.DANGER;
        tone.on(loopState).setText(look.texts().name("status", states.loop()));
        tone.on(efficiency).showing(view.loop().efficiency());
        loopFigure.setText(
                look.text("status.efficiency", Texts.percent(view.loop().efficiency())));

        boolean spiking = view.core().spike() > 0;
        long limit = Math.round(view.core().spikeTemperature());
        Tone alarm = spiking ? Tone.DANGER : Tone.MUTED;
        alarm.on(spikeState).setText(look.text(spiking ? "status.spiking" : "status.spike", limit));
        spike.showing(view.core().spike());
    }
}
