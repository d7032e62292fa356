package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.hoops.LengthCard;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.basketball.Court;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Sounds;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One person's keys and pointer in basketball. A held direction key repeats. */
final class BasketballInput implements Controls {
    private static final int FIRST_REPEAT_TICKS = 18;
    private static final int REPEAT_TICKS = 6;
    private static final Vec ABOVE = new Vec(0, -40);

    private final BoardContext<?> context;
    private final PlayerSelection playerSelection;
    private final LengthCard card;
    private final Consumer<PlayerSelection> changed;
    private @Nullable KeyControl held;
    private int ticksToRepeat;

    BasketballInput(
            BoardContext<?> context,
            PlayerSelection playerSelection,
            LengthCard card,
            Consumer<PlayerSelection> changed) {
        this.context = context;
        this.playerSelection = playerSelection;
        this.card = card;
        this.changed = changed;
    }

    @Override
    public void tick() {
        if (held != null && --ticksToRepeat <= 0 && playerSelection.focus() == null) {
            ticksToRepeat = REPEAT_TICKS;
            press(held);
        }
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down) {
            held = control == held ? null : held;
        } else if (card.isVisible()) {
            card.press(control);
        } else if (LocalPlayer.CONTROLS.contains(control)) {
            held = KeyControl.ARROWS.contains(control) ? control : null;
            ticksToRepeat = FIRST_REPEAT_TICKS;
            press(control);
        }
    }

    private void press(KeyControl control) {
        if (!playerSelection.live()) {
            return;
        }
        Verdict verdict = Verdict.accept();
        switch (control) {
            case ACTION -> verdict = playerSelection.confirm();
            case OPTION -> playerSelection.toggle();
            default -> playerSelection.step(Direction.valueOf(control.name()));
        }
        context.look().play(verdict.accepted() ? Sounds.PRESS : Sounds.ERROR);
        if (verdict instanceof Verdict.Refused refused) {
            Vec at = BasketballLayout.of(
                            new Cell(Court.COLUMNS / 2, playerSelection.cursor().row()))
                    .plus(ABOVE);
            context.effects().floating(at, context.look().texts().get(refused.reason()), Tone.DANGER);
        }
        changed.accept(playerSelection);
    }

    @Override
    public void pointer(Pointer pointer) {
        if (card.isVisible()) {
            card.pointer(pointer);
            return;
        }
        Optional<OrderButton> order = OrderButton.at(pointer.at());
        Optional<Cell> square = BasketballLayout.squareAt(pointer.at(), playerSelection.court());
        if (!playerSelection.live()
                || pointer.gesture() == Pointer.Gesture.RELEASE
                || (order.isEmpty() && square.isEmpty())) {
            return;
        }
        order.ifPresent(playerSelection::pointAt);
        square.ifPresent(playerSelection::pointAt);
        if (pointer.gesture() == Pointer.Gesture.PRESS) {
            press(KeyControl.ACTION);
        } else {
            changed.accept(playerSelection);
        }
    }

    @Override
    public void release() {
        held = null;
    }
}
