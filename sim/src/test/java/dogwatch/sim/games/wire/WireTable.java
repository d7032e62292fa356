package dogwatch.sim.games.wire;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;

/** A match of Wire Reroute with a person in the seat, who knows the dealt solution. */
final class WireTable {
    static final WireGame GAME = new WireGame();

    final Match<WireOptions, WireAction, WireView> match;
    private final List<WirePuzzle> boards = new ArrayList<>();

    WireTable(int difficulty, long seed, List<Modifier> modifiers) {
        this(Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN));
    }

    WireTable(Setup<WireOptions> setup) {
        match = Match.start(GAME, setup);
        Rng rng = new Rng(setup.seed()).split("board");
        int decoys = (int) Math.ceil(3 * setup.intensity(ModifierType.JAMMING));
        int burnt = (int) Math.ceil(3 * setup.intensity(ModifierType.DAMAGE));
        for (int index = 0; index < setup.options().boards(); index++) {
            boards.add(PuzzleDealer.deal(setup.options().layout(), decoys, burnt, rng));
        }
    }

    static WireTable at(int difficulty, Modifier... modifiers) {
        return new WireTable(difficulty, 1, List.of(modifiers));
    }

    WirePuzzle board() {
        return boards.get(view().board());
    }

    WireView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(WireAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    void drag(List<Cell> route) {
        act(new WireAction.Grab(route.get(0)));
        route.forEach(cell -> act(new WireAction.Point(cell)));
    }

    void join(int colour) {
        drag(board().solution().get(colour));
        act(new WireAction.Release());
    }

    void joinFirst(int pairs) {
        for (int colour = 0; colour < pairs; colour++) {
            join(colour);
        }
    }

    Result solve() {
        joinFirst(board().pairs());
        for (int board = 1; board < boards.size(); board++) {
            run(Ticks.of(match.setup().options().swapSeconds()));
            joinFirst(board().pairs());
        }
        return result();
    }

    /** Leaves a wire in hand against a terminal that is not its twin. */
    void touchWrongTerminal() {
        for (int colour = 0; colour < board().pairs(); colour++) {
            for (WireView.Terminal terminal : view().terminals()) {
                act(new WireAction.Grab(board().left(colour)));
                act(new WireAction.Point(terminal.cell()));
                if (terminal.colour() != colour
                        && terminal.cell().equals(view().hold().contact())) {
                    return;
                }
                dropAtTerminal();
            }
        }
        throw new AssertionError("no wrong terminal is in reach");
    }

    void makeShorts(int count) {
        for (int made = 0; made < count; made++) {
            touchWrongTerminal();
            int colour = view().hold().colour();
            act(new WireAction.Release());
            act(new WireAction.Grab(board().left(colour)));
            act(new WireAction.LetGo());
        }
    }

    private void dropAtTerminal() {
        act(new WireAction.Point(
                view().wires().get(view().hold().colour()).cells().get(0)));
        act(new WireAction.LetGo());
    }

    Result result() {
        return match.ending().orElseThrow().result();
    }
}
