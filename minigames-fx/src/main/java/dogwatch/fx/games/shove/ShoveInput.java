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
    private final PendingMove pendingMove;
    private final Runnable redraw;

    ShoveInput(BoardContext<ShoveAction> context, Seat seat, PendingMove pendingMove, Runnable redraw) {
        this.context = context;
        this.seat = seat;
        this.pendingMove = pendingMove;
        this.redraw = redraw;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        if (!down || !pendingMove.view().awaits(seat)) {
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

    private boolean at(GamePhase gamePhase) {
        return pendingMove.view().stage() == gamePhase;
    }

    private void steer(Direction way, int credits) {
        if (at(GamePhase.WAGER)) {
            raise(credits);
        } else if (at(GamePhase.PLAN)) {
            pendingMove
                    .path()
                    .obstacle(way, pendingMove.view().roll())
                    .ifPresentOrElse(this::refuse, () -> lay(pendingMove.path().then(way)));
        } else {
            refuse("prompt.roll");
        }
    }

    /** Changes the wager, stopping at its limits. A further press there shows why it cannot go on. */
    private void raise(int by) {
        Stakes stakes = pendingMove.view().stakes();
        int wanted = pendingMove.credits() + by;
        int allowed = Math.min(stakes.limit(), Math.max(1, wanted));
        if (allowed == pendingMove.credits()) {
            stakes.objection(wanted).ifPresent(this::refuse);
        } else {
            pendingMove.name(allowed);
            context.look().play(Sounds.PRESS);
        }
    }

    private void lay(Move path) {
        pendingMove.lay(path);
        context.look().play(Sounds.progress(path.run()));
    }

    private void stepBack() {
        if (!at(GamePhase.PLAN)) {
            return;
        }
        if (pendingMove.path().steps().isEmpty() && !pendingMove.staying()) {
            refuse("refused.no_steps");
        } else {
            lay(pendingMove.path().shortened());
        }
    }

    private void confirm() {
        if (at(GamePhase.WAGER)) {
            send(new ShoveAction.Wager(pendingMove.credits()));
        } else if (at(GamePhase.ROLL)) {
            send(new ShoveAction.Roll());
        } else if (!pendingMove.shown().equals(pendingMove.path())) {
            // The pointer is previewing another path, so adopt that first instead of sending one that is not shown.
            lay(pendingMove.shown());
        } else if (pendingMove.path().steps().isEmpty() && !pendingMove.staying()) {
            pendingMove.offerToStay();
            context.look().play(Sounds.PRESS);
        } else {
            send(new ShoveAction.Go(pendingMove.path().steps()));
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
                        ShoveLayout.of(pendingMove.path().end()).y() - ShoveLayout.SQUARE.y() / 2);
        context.effects().floating(where, context.look().texts().get(why), Tone.CAUTION);
    }

    @Override
    public void pointer(Pointer pointer) {
        if (!pendingMove.view().awaits(seat)) {
            return;
        }
        if (at(GamePhase.PLAN)) {
            pendingMove.pointAt(ShoveLayout.squareAt(pointer.at()));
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
        if (square.equals(pendingMove.path().end())) {
            confirm();
        } else {
            pendingMove.routeTo(square).ifPresentOrElse(this::lay, () -> refuse("refused.no_path"));
        }
    }

    @Override
    public void tick() {}

    @Override
    public void release() {}
}
