package dogwatch.fx.games.cooking;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import javafx.scene.Node;

/** One meal on screen: hands each view to the parts that draw it. */
final class CookingBoard implements Board<CookingView> {
    private static final double DISH_SECONDS = 7;

    private final StoveScenery stoveScenery;
    private final ServingHatch hatch;
    private final PanPiece pan;
    private final FoodPieces food;
    private final IngredientPicker ingredientPicker;
    private final DishCard dish;
    private final CookingStatus status;
    private final CookingFeedback feedback;
    private final CookingInput input;
    private CookingView view;
    private double clock;

    CookingBoard(BoardContext<CookingAction> context, CookingView first) {
        view = first;
        stoveScenery = new StoveScenery(context);
        hatch = new ServingHatch(context);
        pan = new PanPiece(context, first.options().pan());
        food = new FoodPieces(context);
        ingredientPicker = new IngredientPicker(context, first);
        dish = new DishCard(context);
        status = new CookingStatus(context.look());
        feedback = new CookingFeedback(context, first, pan, hatch);
        input = new CookingInput(context, () -> view, feedback);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(CookingView next) {
        view = next;
        feedback.show(next);
    }

    @Override
    public void frame(double seconds) {
        clock += seconds;
        ingredientPicker.draw(view, input.cursor());
        if (view.stage() == CookingView.Stage.CHOOSING) {
            food.bakeAhead(view);
        } else {
            stoveScenery.draw(view, clock);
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
