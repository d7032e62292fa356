package dogwatch.fx.games.evasive;

import dogwatch.sim.contract.Message;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.DriftingObject;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Tone;
import java.util.Collections;
import java.util.Comparator;

/** What the helm says about the plotted course. */
record HelmAdvice(Message words, Tone tone) {

    static HelmAdvice of(EvasiveView view) {
        if (view.tally().crippled()) {
            return say("advice.crippled", Tone.DANGER);
        }
        return switch (view.phase()) {
            case PLOTTING -> ofPlot(view);
            case FLYING -> say("advice.flying", Tone.VIOLET);
            case ARRIVED ->
                say(
                        "advice.arrived",
                        Tone.GOOD,
                        view.tally().gates(),
                        view.tally().stretches());
        };
    }

    private static HelmAdvice ofPlot(EvasiveView view) {
        Course course = view.course();
        if (!course.staysOnChart()) {
            return say("advice.off_chart", Tone.CAUTION);
        }
        if (!view.onTarget()) {
            boolean above = course.lastLeg().to().y() < view.chart().gate().middle();
            return say(above ? "advice.above_gate" : "advice.below_gate", Tone.CAUTION);
        }
        if (!view.warnings().isEmpty()) {
            DriftingObject first = Collections.min(view.warnings(), Comparator.comparingDouble(course::nearestSeconds));
            return say("advice.collision", Tone.DANGER, first.letter(), course.legAt(course.nearestSeconds(first)) + 1);
        }
        if (course.gap(view.chart().blindPatches()) < 0) {
            return say("advice.blind", Tone.CAUTION);
        }
        return view.alarmSeconds() < course.seconds()
                ? say("advice.unchecked", Tone.TEXT)
                : say("advice.clear", Tone.GOOD);
    }

    private static HelmAdvice say(String key, Tone tone, Object... arguments) {
        return new HelmAdvice(Message.of(key, arguments), tone);
    }

    /** Puts a burn into words, such as "2 up, 1 faster". */
    static Message describe(Burn burn) {
        Message across = Message.of(burn.across() < 0 ? "card.up" : "card.down", Math.abs(burn.across()));
        Message along = Message.of(burn.along() < 0 ? "card.slower" : "card.faster", Math.abs(burn.along()));
        if (burn.along() == 0) {
            return burn.across() == 0 ? Message.of("card.coast") : across;
        }
        return burn.across() == 0 ? along : Message.of("card.both", across, along);
    }
}
