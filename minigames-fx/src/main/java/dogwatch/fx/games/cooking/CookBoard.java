package dogwatch.fx.games.cooking;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.games.cooking.CookAction;
import dogwatch.sim.games.cooking.CookView;
import javafx.scene.Node;

/** One meal on screen: hands each view to the parts that draw it. */
final class CookBoard implements Board<CookView> {
    private static final double DISH_SECONDS = 7;

    private final Range range;
    private final Hatch hatch;
    private final PanPiece pan;
    private final FoodPieces food;
    private final Larder larder;
    private final DishCard dish;
    private final CookStatus status;
    private final CookFeedback feedback;
    private final CookInput input;
    private CookView view;
    private double clock;

    CookBoard(BoardContext<CookAction> context, CookView first) {
        view = first;
        range = new Range(context);
        hatch = new Hatch(context);
        pan = new PanPiece(context, first.options().pan());
        food = new FoodPieces(context);
        larder = new Larder(context, first);
        dish = new DishCard(context);
        status = new CookStatus(context.look());
        feedback = new CookFeedback(context, first, pan, hatch);
        input = new CookInput(context, () -> view, feedback);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(CookView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        clock += seconds;
        larder.draw(view, input.cursor());
        if (view.stage() == CookView.Stage.CHOOSING) {
            food.bakeAhead(view);
        } else {
            range.draw(view, clock);
            hatch.draw(view, seconds);

            food.draw(view, clock);
        }
        pan.draw(view, seconds);
        dish.draw(view, seconds);
        status.draw(view);
        feedback.sizzle(view);
    }

    @Override
    public double endingSeconds() {
        return view.meal() == null ? 0 : DISH_SECONDS;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
