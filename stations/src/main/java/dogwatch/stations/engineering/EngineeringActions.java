package dogwatch.stations.engineering;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.kit.LimitFlash;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.viewmodels.kit.ControlResult;
import java.util.function.Consumer;

/** The player's actions at the engineering panel. Each plays its sound and redraws the panel. */
final class EngineeringActions {
    private final Look look;
    private final EngineeringModel model;
    private final Runnable redraw;
    private final LimitFlash limitFlash;
    private final Consumer<Preset> onStored;

    EngineeringActions(
            Look look, EngineeringModel model, LimitFlash limitFlash, Runnable redraw, Consumer<Preset> onStored) {
        this.look = look;
        this.model = model;
        this.redraw = redraw;
        this.limitFlash = limitFlash;
        this.onStored = onStored;
    }

    void select(SystemId system) {
        if (system != model.selected()) {
            model.select(system);
            answer(ControlResult.DONE, Sounds.PRESS);
        }
    }

    void moveSelection(int direction) {
        model.moveSelection(direction);
        answer(ControlResult.DONE, Sounds.PRESS);
    }

    void slidePower(SystemId system, double share) {
        // A drag is silent between detents.
        if (model.slidePower(system, share) == ControlResult.DONE) {
            answer(
                    ControlResult.DONE,
                    EngineeringSounds.detent(model.setting(system).power()));
        }
    }

    void nudgePower(SystemId system, int direction, boolean fine) {
        model.select(system);
        ControlResult controlResult = model.nudgePower(system, direction, fine);
        answer(controlResult, EngineeringSounds.detent(model.setting(system).power()));
    }

    void nudgeCoolant(SystemId system, int direction) {
        model.select(system);
        ControlResult controlResult = model.nudgeCoolant(system, direction);
        answer(controlResult, EngineeringSounds.drip(model.setting(system).coolant()));
    }

    void pickDrop(SystemId system, int drop) {
        ControlResult controlResult = model.pickDrop(system, drop);
        answer(controlResult, EngineeringSounds.drip(model.setting(system).coolant()));
    }

    void throwBreaker(SystemId system) {
        ControlResult controlResult = model.throwBreaker(system);
        answer(
                controlResult,
                model.setting(system).open() ? EngineeringSounds.BREAKER_OPENS : EngineeringSounds.BREAKER_CLOSES);
    }

    void pick(Preset preset, boolean store) {
        boolean stores = store || model.storing();
        ControlResult controlResult = model.pick(preset, store);
        if (stores && controlResult != ControlResult.REFUSED) {
            onStored.accept(preset);
            answer(ControlResult.DONE, EngineeringSounds.STORED);
        } else {
            answer(controlResult, EngineeringSounds.PRESET);
        }
    }

    void toggleStoring() {
        model.toggleStoring();
        redraw.run();
    }

    /** Plays the feedback and redraws. A refusal is silent here, because the console reports it. */
    private void answer(ControlResult controlResult, Sound done) {
        if (controlResult == ControlResult.DONE) {
            look.play(done);
        } else if (controlResult == ControlResult.UNCHANGED) {
            look.play(EngineeringSounds.END_STOP);
            limitFlash.show();
        }
        redraw.run();
    }
}
