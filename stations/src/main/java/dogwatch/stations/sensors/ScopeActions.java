package dogwatch.stations.sensors;

import dogwatch.sim.scenario.ContactKind;
import dogwatch.stations.controls.Answer;
import dogwatch.stations.controls.NoChange;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** Each move that a key or the mouse can make, with its sound. The station is drawn again after every one. */
final class ScopeActions {
    private final Look look;
    private final SensorsModel model;
    private final Runnable redraw;
    private final NoChange noChange;

    ScopeActions(Look look, SensorsModel model, NoChange noChange, Runnable redraw) {
        this.look = look;
        this.model = model;
        this.redraw = redraw;
        this.noChange = noChange;
    }

    void select(String contactId) {
        model.select(contactId);
        answer(Answer.DONE, Sounds.PRESS);
    }

    void moveSelection(SensorsModel.Direction direction) {
        answer(model.moveSelection(direction), Sounds.PRESS);
    }

    void scan() {
        answer(model.scan(), ScopeSounds.SCAN);
    }

    void classify(ContactKind guess) {
        answer(model.classify(guess), Sounds.PRESS);
    }

    void toggleLock() {
        boolean locked =
                model.selected().filter(contact -> contact.plot().locked()).isPresent();
        answer(model.toggleLock(), locked ? ScopeSounds.RELEASE : ScopeSounds.LOCK);
    }

    void relay() {
        answer(model.relay(), ScopeSounds.RELAY);
    }

    void setActive(boolean active) {
        answer(model.setActive(active), active ? ScopeSounds.ACTIVE : ScopeSounds.PASSIVE);
    }

    void tune(int frequency) {
        // A drag is silent between steps.
        if (model.tune(frequency) == Answer.DONE) {
            answer(Answer.DONE, ScopeSounds.dial(model.ship().sensors().tuning()));
        }
    }

    void nudgeTuner(int direction, boolean fine) {
        Answer answer = model.nudgeTuner(direction, fine);
        answer(answer, ScopeSounds.dial(model.ship().sensors().tuning()));
    }

    /** A refusal is sounded by the console, with its reason. */
    private void answer(Answer answer, Sound done) {
        if (answer == Answer.DONE) {
            look.play(done);
        } else if (answer == Answer.UNCHANGED) {
            look.play(ScopeSounds.NOTHING);
            noChange.show();
        }
        redraw.run();
    }
}
