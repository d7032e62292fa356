package dogwatch.viewmodels.hand;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** The colours and sounds of a hand's news and jobs. */
public final class HandTones {
    private HandTones() {}

    public static Tone of(HandNews.Kind kind) {
        return switch (kind) {
            case STEP, CHORE_DONE, JOB_DONE -> Tone.GOOD;
            case SLIP, JOB_LOST -> Tone.DANGER;
            case TURNED_AWAY -> Tone.CAUTION;
            case NEW_JOB, PLAIN -> Tone.INFO;
        };
    }

    public static Tone of(HandView.JobLine job) {
        return switch (job.type()) {
            case RECOVER, RESCUE, FIRE, BREACH -> Tone.DANGER;
            case CALL, TREAT -> Tone.GOOD;
            case REPAIR -> Tone.CAUTION;
            case ROUND -> Tone.INFO;
        };
    }

    /** Returns the sound of a piece of news. A step's note climbs with the number of steps in a row. */
    public static Sound soundOf(HandNews.Kind kind, int steps) {
        return switch (kind) {
            case STEP -> Sounds.progress(steps);
            case CHORE_DONE -> Sounds.GO;
            case JOB_DONE -> Sounds.of(Outcome.SUCCESS);
            case SLIP, JOB_LOST, TURNED_AWAY -> Sounds.ERROR;
            case NEW_JOB -> Sounds.ALERT;
            case PLAIN -> Sounds.SNAP;
        };
    }
}
