package dogwatch.sim.games.shove;

import static dogwatch.sim.engine.Direction.DOWN;
import static dogwatch.sim.engine.Direction.LEFT;
import static dogwatch.sim.engine.Direction.RIGHT;
import static dogwatch.sim.engine.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MoveTest {
    private static final Cell CORNER = new Cell(0, 0);
    private static final Cell FAR_CORNER = new Cell(9, 0);

    private static Move from(Cell x, Cell ownO, Cell theirX, Cell theirO) {
        return Move.none(new Position(new Side(x, ownO), new Side(theirX, theirO)));
    }

    @Test
    void onlyTheLastStraightRunShoves() {
        Move move =
                from(new Cell(1, 0), CORNER, FAR_CORNER, new Cell(4, 2)).then(List.of(RIGHT, DOWN, DOWN, RIGHT, RIGHT));
        assertThat(move.end()).isEqualTo(new Cell(4, 2));
        assertThat(move.after().other().o()).isEqualTo(new Cell(6, 2));
        assertThat(move.obstacle(RIGHT, 6)).contains("refused.after_shove");
    }

    @Test
    void backingUpMakesARunThatWins() {
        Move start = from(new Cell(4, 2), CORNER, FAR_CORNER, new Cell(4, 3));
        assertThat(start.then(DOWN).after().won()).isFalse();
        assertThat(start.then(List.of(UP, DOWN, DOWN)).after().won()).isTrue();
        assertThat(PossibleMoves.winningRoll(start.before())).hasValue(3);
    }

    @Test
    void eitherPieceStopsASlide() {
        List<Direction> charge = List.of(RIGHT, RIGHT, RIGHT);
        assertThat(from(new Cell(1, 2), CORNER, new Cell(6, 2), new Cell(4, 2))
                        .then(charge)
                        .slid())
                .isOne();
        assertThat(from(new Cell(1, 2), new Cell(7, 2), CORNER, new Cell(4, 2))
                        .then(charge)
                        .slid())
                .isEqualTo(2);
    }

    @Test
    void eachObstacleIsNamed() {
        Move start = from(new Cell(1, 0), CORNER, new Cell(2, 0), new Cell(5, 3));
        assertThat(start.obstacle(UP, 6)).contains("refused.edge");
        assertThat(start.obstacle(LEFT, 6)).contains("refused.own_o");
        assertThat(start.obstacle(RIGHT, 6)).contains("refused.blocked");
        assertThat(start.then(DOWN).obstacle(DOWN, 1)).contains("refused.too_far");
        assertThat(from(new Cell(1, 2), CORNER, new Cell(3, 2), new Cell(2, 2)).obstacle(RIGHT, 6))
                .contains("refused.wedged");
    }

    @Test
    void neitherSideCanWinOnItsFirstMove() {
        assertThat(PossibleMoves.winningRoll(Position.OPENING)).isEmpty();
        assertThat(new PossibleMoves(Position.OPENING, Position.FACES).choices())
                .allSatisfy(first -> assertThat(
                                PossibleMoves.winningRoll(first.after().flipped()))
                        .isEmpty());
    }

    @Property(tries = 150, seed = "8")
    void theSearchFindsJustWhatTryingEveryPathDoes(@ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int roll) {
        List<Cell> cells = new Rng(seed)
                .shuffled(IntStream.range(0, 50)
                        .mapToObj(index -> new Cell(index % 10, index / 10))
                        .toList());
        Move start = from(cells.get(0), cells.get(1), cells.get(2), cells.get(3));
        Set<Position> tried = new HashSet<>();
        tryEveryPath(start, roll, tried);
        PossibleMoves reach = new PossibleMoves(start.before(), roll);
        assertThat(reach.choices().stream().map(PossibleMoves.Choice::after)).hasSameElementsAs(tried);
        for (PossibleMoves.Choice choice : reach.choices()) {
            Move move = start;
            for (Direction step : reach.path(choice)) {
                assertThat(move.obstacle(step, choice.cost())).isEmpty();
                move = move.then(step);
            }
            assertThat(move.after()).isEqualTo(choice.after());
        }
    }

    private static void tryEveryPath(Move move, int roll, Set<Position> found) {
        found.add(move.after());
        for (Direction way : Direction.values()) {
            if (move.obstacle(way, roll).isEmpty()) {
                tryEveryPath(move.then(way), roll, found);
            }
        }
    }
}
