package dogwatch.fx.games.farming;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** One season on screen: hands each view to the parts that draw it. */
final class FarmingBoard implements Board<FarmingView> {
    private final Scenery scenery;
    private final List<PlotPiece> plots;
    private final PestPieces varmints;
    private final List<FarmerPiece> farmers = new ArrayList<>();
    private final List<FarmingInput> inputs = new ArrayList<>();
    private final CropPicker bench;
    private final FarmingStatus status;
    private final FarmingFeedback feedback;
    private FarmingView view;
    private double clock;

    FarmingBoard(BoardContext<FarmingAction> context, FarmingView first) {
        view = first;
        scenery = new Scenery(context);
        plots = PlotPiece.all(context);
        varmints = new PestPieces(context);
        feedback = new FarmingFeedback(context, first);
        for (int seat = 0; seat < first.farmers().size(); seat++) {
            farmers.add(new FarmerPiece(context, seat));
            inputs.add(new FarmingInput(context, new Seat(seat), () -> view, feedback));
        }
        bench = new CropPicker(context, first);
        status = new FarmingStatus(context, first);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(FarmingView next) {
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
