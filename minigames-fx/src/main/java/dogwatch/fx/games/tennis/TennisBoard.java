package dogwatch.fx.games.tennis;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.instruments.NameTags;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;

/** One match on screen: hands each view to the parts that draw it. */
final class TennisBoard implements Board<TennisView> {
    private final CourtScenery courtScenery;
    private final List<PlayerPiece> players;
    private final NameTags tags = new NameTags();
    private final BallPiece ball;
    private final ServeGauge gauge;
    private final FormatPage format;
    private final TennisStatus status;
    private final TennisFeedback feedback;
    private final List<TennisInput> inputs = new ArrayList<>();
    private TennisView view;

    TennisBoard(BoardContext<TennisAction> context, TennisView first) {
        view = first;
        courtScenery = new CourtScenery(context);
        players = IntStream.range(0, TwoASide.PLACES)
                .mapToObj(place -> new PlayerPiece(context, first, place, tags))
                .toList();
        ball = new BallPiece(context);
        gauge = new ServeGauge(context);
        format = new FormatPage(context, first);
        status = new TennisStatus(context.look());
        feedback = new TennisFeedback(context, first, courtScenery.stand(), players);
        for (int seat = 0; seat < first.seating().seats(); seat++) {
            inputs.add(new TennisInput(context, new Seat(seat), () -> view, format));
        }
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(TennisView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        courtScenery.draw(view, seconds);
        players.forEach(player -> player.draw(view, seconds));
        tags.arrange();
        ball.draw(view);
        gauge.draw(view);
        format.draw(view);
        status.draw(view);
        feedback.murmur();
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return inputs.get(seat.index());
    }
}
