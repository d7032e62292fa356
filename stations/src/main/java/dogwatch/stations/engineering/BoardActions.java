package dogwatch.stations.engineering;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.controls.Answer;
import dogwatch.stations.controls.NoChange;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.function.Consumer;

/** Each move that a key or the mouse can make, with its sound. The board is drawn again after every one. */
final class BoardActions {
    private final Look look;
    private final EngineeringModel model;
    private final Runnable redraw;
    private final NoChange noChange;
    private final Consumer<Preset> onStored;

    BoardActions(Look look, EngineeringModel model, NoChange noChange, Runnable redraw, Consumer<Preset> onStored) {
        this.look = look;
        this.model = model;
        this.redraw = redraw;
        this.noChange = noChange;
        this.onStored = onStored;
    }

    void select(SystemId system) {
        if (system != model.selected()) {
            model.select(system);
            answer(Answer.DONE, Sounds.PRESS);
        }
    }

    void moveSelection(int direction) {
        model.moveSelection(direction);
        answer(Answer.DONE, Sounds.PRESS);
    }

    void slidePower(SystemId system, double share) {
        // A drag is silent between detents.
        if (model.slidePower(system, share) == Answer.DONE) {
            answer(Answer.DONE, BoardSounds.detent(model.setting(system).power()));
        }
    }

    void nudgePower(SystemId system, int direction, boolean fine) {
        model.select(system);
        Answer answer = model.nudgePower(system, direction, fine);
        answer(answer, BoardSounds.detent(model.setting(system).power()));
    }

    void nudgeCoolant(SystemId system, int direction) {
        model.select(system);
        Answer answer = model.nudgeCoolant(system, direction);
        answer(answer, BoardSounds.drip(model.setting(system).coolant()));
    }

    void pickDrop(SystemId system, int drop) {
        Answer answer = model.pickDrop(system, drop);
        answer(answer, BoardSounds.drip(model.setting(system).coolant()));
    }

    void throwBreaker(SystemId system) {
        Answer answer = model.throwBreaker(system);
        answer(answer, model.setting(system).open() ? BoardSounds.BREAKER_OPENS : BoardSounds.BREAKER_CLOSES);
    }

    void pick(Preset preset, boolean store) {
        boolean stores = store || model.storing();
        Answer answer = model.pick(preset, store);
        if (stores && answer != Answer.REFUSED) {
            onStored.accept(preset);
            answer(Answer.DONE, BoardSounds.STORED);
        } else {
            answer(answer, BoardSounds.PRESET);
        }
    }

    void toggleStoring() {
        model.toggleStoring();
        redraw.run();
    }

    /** A refusal is sounded by the console, with its reason. */
    private void answer(Answer answer, Sound done) {
        if (answer == Answer.DONE) {
            look.play(done);
        } else if (answer == Answer.UNCHANGED) {
            look.play(BoardSounds.END_STOP);
            noChange.show();
        }
        redraw.run();
    }
}
