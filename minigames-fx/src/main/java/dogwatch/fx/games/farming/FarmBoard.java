package dogwatch.fx.games.farming;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.farming.FarmAction;
import dogwatch.sim.games.farming.FarmView;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** One season on screen: hands each view to the parts that draw it. */
final class FarmBoard implements Board<FarmView> {
    private final Scenery scenery;
    private final List<PlotPiece> plots;
    private final VarmintPieces varmints;
    private final List<FarmerPiece> farmers = new ArrayList<>();
    private final List<FarmInput> inputs = new ArrayList<>();
    private final SeedBench bench;
    private final FarmStatus status;
    private final FarmFeedback feedback;
    private FarmView view;
    private double clock;

    FarmBoard(BoardContext<FarmAction> context, FarmView first) {
        view = first;
        scenery = new Scenery(context);
        plots = PlotPiece.all(context);
        varmints = new VarmintPieces(context);
        feedback = new FarmFeedback(context, first);
        for (int seat = 0; seat < first.farmers().size(); seat++) {
            farmers.add(new FarmerPiece(context, seat));
            inputs.add(new FarmInput(context, new Seat(seat), () -> view, feedback));
        }
        bench = new SeedBench(context, first);
        status = new FarmStatus(context, first);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(FarmView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        clock += seconds;
        bench.draw(view, clock);
        scenery.draw(view, inputs.get(0).pointedAt(), clock);
        plots.forEach(plot -> plot.draw(view, clock));
        varmints.draw(view, clock);
        for (int seat = 0; seat < farmers.size(); seat++) {
            farmers.get(seat).draw(view, inputs.get(seat).latched(), clock);
        }
        status.draw(view);
        feedback.hum(view);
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
