package dogwatch.stations.sensors;

import dogwatch.sim.scenario.ContactKind;
import dogwatch.stations.kit.LimitFlash;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.viewmodels.kit.ControlResult;

/** The player's actions at the sensors panel. Each plays its sound and redraws the panel. */
final class SensorsActions {
    private final Look look;
    private final SensorsModel model;
    private final Runnable redraw;
    private final LimitFlash limitFlash;

    SensorsActions(Look look, SensorsModel model, LimitFlash limitFlash, Runnable redraw) {
        this.look = look;
        this.model = model;
        this.redraw = redraw;
        this.limitFlash = limitFlash;
    }

    void select(String contactId) {
        model.select(contactId);
        answer(ControlResult.DONE, Sounds.PRESS);
    }

    void moveSelection(SensorsModel.Direction direction) {
        answer(model.moveSelection(direction), Sounds.PRESS);
    }

    void scan() {
        answer(model.scan(), SensorsSounds.SCAN);
    }

    void classify(ContactKind guess) {
        answer(model.classify(guess), Sounds.PRESS);
    }

    void toggleLock() {
        boolean locked =
                model.selected().filter(contact -> contact.plot().locked()).isPresent();
        boolean scansFirst = model.selected()
                .filter(contact -> ContactReading.scanAllowsLock(model.ship(), contact))
                .isPresent();
        answer(
                model.toggleLock(),
                locked ? SensorsSounds.RELEASE : scansFirst ? SensorsSounds.SCAN : SensorsSounds.LOCK);
    }

    void relay() {
        answer(model.relay(), SensorsSounds.RELAY);
    }

    void setActive(boolean active) {
        answer(model.setActive(active), active ? SensorsSounds.ACTIVE : SensorsSounds.PASSIVE);
    }

    void tune(int frequency) {
        // A drag is silent between steps.
        if (model.tune(frequency) == ControlResult.DONE) {
            answer(ControlResult.DONE, SensorsSounds.dial(model.ship().sensors().tuning()));
        }
    }

    void nudgeTuner(int direction, boolean fine) {
        ControlResult controlResult = model.nudgeTuner(direction, fine);
        answer(controlResult, SensorsSounds.dial(model.ship().sensors().tuning()));
    }

    /** Plays the feedback and redraws. A refusal is silent here, because the console reports it. */
    private void answer(ControlResult controlResult, Sound done) {
        if (controlResult == ControlResult.DONE) {
            look.play(done);
        } else if (controlResult == ControlResult.UNCHANGED) {
            look.play(SensorsSounds.NOTHING);
            limitFlash.show();
        }
        redraw.run();
    }
}
