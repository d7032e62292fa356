package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.Move;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.games.shove.Stakes;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;

/** One seat's keys and pointer in Dice and Shove. */
final class ShoveInput implements Controls {
    private final BoardContext<ShoveAction> context;
    private final Seat seat;
    private final PendingMove draft;
    private final Runnable redraw;

    ShoveInput(BoardContext<ShoveAction> context, Seat seat, PendingMove draft, Runnable redraw) {
        this.context = context;
        this.seat = seat;
        this.draft = draft;
        this.redraw = redraw;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down || !draft.view().awaits(seat)) {
            return;
        }
        switch (control) {
            case UP -> steer(Direction.UP, WagerCard.LARGE_STEP);
            case DOWN -> steer(Direction.DOWN, -WagerCard.LARGE_STEP);
            case LEFT -> steer(Direction.LEFT, -1);
            case RIGHT -> steer(Direction.RIGHT, 1);
            case ACTION -> confirm();
            case OPTION -> stepBack();
            default -> {}
        }
        redraw.run();
    }

    private boolean at(GamePhase stage) {
        return draft.view().stage() == stage;
    }

    private void steer(Direction way, int credits) {
        if (at(GamePhase.WAGER)) {
            raise(credits);
        } else if (at(GamePhase.PLAN)) {
            draft.path()
                    .obstacle(way, draft.view().roll())
                    .ifPresentOrElse(this::refuse, () -> lay(draft.path().then(way)));
        } else {
            refuse("prompt.roll");
        }
    }

    /** Changes the wager, stopping at its limits. A further press there shows why it cannot go on. */
    private void raise(int by) {
        Stakes stakes = draft.view().stakes();
        int wanted = draft.credits() + by;
        int allowed = Math.min(stakes.limit(), Math.max(1, wanted));
        if (allowed == draft.credits()) {
            stakes.objection(wanted).ifPresent(this::refuse);
        } else {
            draft.name(allowed);
            context.look().play(Sounds.PRESS);
        }
    }

    private void lay(Move path) {
        draft.lay(path);
        context.look().play(Sounds.progress(path.run()));
    }

    private void stepBack() {
        if (!at(GamePhase.PLAN)) {
            return;
        }
        if (draft.path().steps().isEmpty() && !draft.staying()) {
            refuse("refused.no_steps");
        } else {
            lay(draft.path().shortened());
        }
    }

    private void confirm() {
        if (at(GamePhase.WAGER)) {
            send(new ShoveAction.Wager(draft.credits()));
        } else if (at(GamePhase.ROLL)) {
            send(new ShoveAction.Roll());
        } else if (!draft.shown().equals(draft.path())) {
            // The pointer is previewing another path, so adopt that first instead of sending one that is not shown.
            lay(draft.shown());
        } else if (draft.path().steps().isEmpty() && !draft.staying()) {
            draft.offerToStay();
            context.look().play(Sounds.PRESS);
        } else {
            send(new ShoveAction.Go(draft.path().steps()));
        }
    }

    private void send(ShoveAction action) {
        if (context.act(seat, action) instanceof Verdict.Refused refused) {
            refuse(refused.reason());
        }
    }

    private void refuse(String key) {
        refuse(Message.of(key));
    }

    private void refuse(Message why) {
        context.look().play(Sounds.ERROR);
        Vec where = at(GamePhase.WAGER)
                ? WagerCard.ABOVE
                : new Vec(
                        ShoveLayout.MIDDLE.x(),
                        ShoveLayout.of(draft.path().end()).y() - ShoveLayout.SQUARE.y() / 2);
        context.effects().floating(where, context.look().texts().get(why), Tone.CAUTION);
    }

    @Override
    public void pointer(Pointer pointer) {
        if (!draft.view().awaits(seat)) {
            return;
        }
        if (at(GamePhase.PLAN)) {
            draft.pointAt(ShoveLayout.squareAt(pointer.at()));
        }
        if (pointer.gesture() == Pointer.Gesture.PRESS) {
            press(pointer.at());
        }
        redraw.run();
    }

    private void press(Vec point) {
        if (at(GamePhase.WAGER)) {
            WagerCard.stepAt(point).ifPresent(this::raise);
            if (WagerCard.CONFIRM.contains(point.x(), point.y())) {
                confirm();
            }
        } else if (ShoveLayout.GO.contains(point.x(), point.y())
                || (at(GamePhase.ROLL) && point.distanceTo(ShoveLayout.TRAY) < ShoveLayout.SQUARE.x())) {
            confirm();
        } else if (ShoveLayout.UNDO.contains(point.x(), point.y())) {
            stepBack();
        } else if (at(GamePhase.PLAN)) {
            ShoveLayout.squareAt(point).ifPresent(this::choose);
        } else {
            refuse("prompt.roll");
        }
    }

    private void choose(Cell square) {
        if (square.equals(draft.path().end())) {
            confirm();
        } else {
            draft.routeTo(square).ifPresentOrElse(this::lay, () -> refuse("refused.no_path"));
        }
    }

    @Override
    public void tick() {}

    @Override
    public void release() {}
}
