package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.CourtEvent;
import dogwatch.sim.games.basketball.Team;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One person's selected athlete, cursor and focused order. The rules see nothing until an order is given. */
final class PlayerSelection {
    /** The lowest chance, in per cent, at which a shot is the first order suggested after a dribble. */
    private static final int FAIR_SHOT = 30;

    private final BoardContext<BasketballAction> context;
    private final Seat seat;
    private BasketballView view;
    private int chosen;
    private Cell cursor;
    private @Nullable OrderButton focus;
    private boolean passing;

    PlayerSelection(BoardContext<BasketballAction> context, Seat seat, BasketballView first) {
        this.context = context;
        this.seat = seat;
        view = first;
        cursor = first.court().ball();
        suggest();
    }

    Seat seat() {
        return seat;
    }

    boolean live() {
        return view.awaits(seat) && !view.choosing();
    }

    Court court() {
        return view.court();
    }

    Athlete chosen() {
        return view.court().athletes().get(chosen);
    }

    Cell cursor() {
        return cursor;
    }

    /** Returns the focused order button, or null while the keys move the cursor. */
    @Nullable
    OrderButton focus() {
        return focus;
    }

    boolean passing() {
        return passing;
    }

    void follow(BasketballView next) {
        BasketballView before = view;
        view = next;
        CourtEvent done = before.event();
        if (!live()) {
            return;
        } else if (before.choosing() || before.turnsPlayed() != next.turnsPlayed()) {
            suggest();
        } else if (done != null
                && (done.actor().number() == chosen || view.court().exhausted(chosen()))) {
            followUp();
        }
    }

    /** Suggests the selected athlete's next order, or else selects another athlete. */
    private void followUp() {
        Athlete athlete = chosen();
        if (allows(OrderButton.STEAL)) {
            focus = OrderButton.STEAL;
        } else if (view.court().canPlayBall(athlete)) {
            focus = view.chances().shot(view.court(), athlete, athlete.at()).in() >= FAIR_SHOT
                    ? OrderButton.SHOOT
                    : OrderButton.PASS;
        } else {
            suggest();
        }
    }

    /** Selects the ball carrier, or else an athlete who has not moved. With neither, it suggests ending the turn. */
    private void suggest() {
        Court court = view.court();
        List<Athlete> able = able();
        Optional<Athlete> fresh = able.stream()
                .filter(athlete -> athlete.spent() == 0 || court.canPlayBall(athlete))
                .min(Comparator.comparing((Athlete athlete) -> shared(athlete) && !court.canPlayBall(athlete))
                        .thenComparingInt(athlete -> athlete.at().kingStepsTo(court.ball())));
        fresh.or(() -> able.stream().findFirst()).ifPresent(this::choose);
        focus = fresh.isPresent() ? null : OrderButton.END;
    }

    /** Returns whether two partners both command the athlete. Each is offered their own athlete first. */
    private boolean shared(Athlete athlete) {
        return view.seatControls().stream()
                        .filter(bench -> bench.commands(athlete))
                        .count()
                > 1;
    }

    private List<Athlete> able() {
        return view.court().athletes().stream()
                .filter(athlete -> commands(athlete) && !view.court().exhausted(athlete))
                .toList();
    }

    boolean commands(Athlete athlete) {
        return view.seatControls().get(seat.index()).commands(athlete);
    }

    private void choose(Athlete athlete) {
        chosen = athlete.number();
        cursor = athlete.at();
        focus = null;
        passing = false;
    }

    boolean allows(OrderButton order) {
        return switch (order) {
            case SHOOT, PASS -> carrier().isPresent();
            case STEAL -> view.court().canSteal(chosen(), chosen().at());
            case NEXT, END -> true;
        };
    }

    /** Returns the ball carrier, if this person commands them and they can still play the ball. */
    Optional<Athlete> carrier() {
        return view.court().carrier().filter(this::commands).filter(view.court()::canPlayBall);
    }

    void step(Direction way) {
        if (focus == null) {
            pointAt(Court.holds(cursor.step(way)) ? cursor.step(way) : cursor);
        } else {
            focus = way.rows() == 0 ? focus.beside(way.columns()) : null;
        }
    }

    void pointAt(Cell square) {
        cursor = square;
        focus = null;
    }

    void pointAt(OrderButton order) {
        focus = order;
    }

    /** Switches the focus between the court and the order buttons, or cancels a pass. */
    void toggle() {
        boolean toOrders = focus == null && !passing;
        passing = false;
        focus = toOrders
                ? OrderButton.ALL.stream().filter(this::allows).findFirst().orElseThrow()
                : null;
    }

    Verdict confirm() {
        if (focus != null) {
            return give(focus);
        }
        Optional<Athlete> there = view.court().at(cursor);
        if (passing && !cursor.equals(view.court().ball())) {
            Verdict verdict = context.act(seat, new BasketballAction.Pass(cursor));
            passing = !verdict.accepted();
            return verdict;
        } else if (there.isEmpty()) {
            return context.act(seat, new BasketballAction.Run(chosen, cursor));
        } else if (there.get().number() == chosen) {
            toggle();
        } else if (there.get().team() != view.turn()) {
            return cursor.equals(view.court().ball()) ? give(OrderButton.STEAL) : Verdict.refuse("refused.not_yours");
        } else if (!commands(there.get()) || there.get().acted()) {
            return Verdict.refuse(there.get().acted() ? "refused.acted" : "refused.not_yours");
        } else {
            choose(there.get());
        }
        return Verdict.accept();
    }

    private Verdict give(OrderButton order) {
        if (!allows(order)) {
            return Verdict.refuse(order == OrderButton.STEAL ? "refused.steal" : "refused.no_ball");
        }
        return switch (order) {
            case SHOOT -> {
                carrier().ifPresent(this::choose);
                yield context.act(seat, new BasketballAction.Shoot());
            }
            case PASS -> aimPass();
            case STEAL -> context.act(seat, new BasketballAction.Steal(chosen));
            case NEXT -> chooseNext();
            case END -> context.act(seat, new BasketballAction.EndTurn());
        };
    }

    /** Starts aiming a pass, with the cursor on the team-mate in range who is nearest the hoop. */
    private Verdict aimPass() {
        carrier().ifPresent(this::choose);
        passing = true;
        view.court().side(view.turn()).stream()
                .map(Athlete::at)
                .filter(square -> view.court().canPass(chosen(), square))
                .min(Comparator.comparingInt(
                        square -> Court.distance(square, view.turn().hoop())))
                .ifPresent(this::pointAt);
        return Verdict.accept();
    }

    private Verdict chooseNext() {
        able().stream()
                .min(Comparator.comparingInt(athlete -> Math.floorMod(athlete.number() - chosen - 1, Team.SIZE)))
                .ifPresent(this::choose);
        return Verdict.accept();
    }
}
