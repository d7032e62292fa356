package dogwatch.fx.games.farming;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.FarmingView.Farmer;
import dogwatch.sim.games.farming.GardenLayout;
import dogwatch.sim.games.farming.Tool;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** One farmer's animated figure, tool and name tag, and the brackets round the plot that they stand in. */
final class FarmerPiece {
    private static final List<String> WALK = List.of("stride", "stand", "return", "stand");
    private static final double CELS_A_SECOND = 9;

    /** This offset and the next four are from the feet of a farmer who faces right. */
    private static final Vec BODY = new Vec(0, -46);

    private static final Vec SHOULDER = new Vec(0, -45);
    private static final Vec POURED = new Vec(44, -12);
    private static final Vec TAG = new Vec(0, -104);
    private static final Vec PROMPT = new Vec(0, 34);
    private static final Vec SHED_PROMPT = new Vec(226, 322);
    /** The offset, in plots, from where a farmer stands at a rack to the middle of its mat. */
    private static final Vec MAT = new Vec(0, 0.11);

    private static final double PROMPT_LINE = 26;
    private static final double FALL = 14;
    private static final double ARM_SWING = 9;
    private static final double ARM_SECONDS = 0.45;
    private static final double RAISED_HOE = -60;
    private static final double GROUNDED_HOE = 85;
    private static final double TIP = 32;
    private static final double SHOW_OFF = -70;
    private static final double SLASH_DEGREES = 200;

    private final BoardContext<FarmingAction> context;
    private final Look look;
    private final int seat;
    private final Tone tone;
    private final Group figure;
    private final Scale mirror = new Scale();
    private final FrameSprite body;
    private final FrameSprite tool;
    private final FrameSprite poured;
    private final Node slash;
    private final Node brackets;
    private final Node errand;
    private final Text tagWords;
    private final Group tag;
    private final Text promptWords;
    private final Group prompt;

    FarmerPiece(BoardContext<FarmingAction> context, int seat) {
        this.context = context;
        this.seat = seat;
        look = context.look();
        tone = FarmingLayout.toneOf(seat);
        body = FrameSprite.placed(new FrameSprite(look), BODY);
        tool = FrameSprite.placed(new FrameSprite(look), SHOULDER);
        poured = new FrameSprite(look);
        slash = look.sprites().centred(FarmingLayout.art("slash"));
        figure = new Group(slash, body, tool, poured);
        figure.getTransforms().add(mirror);
        brackets = look.sprites().centred(FarmingLayout.art("brackets").tinted(tone));
        errand = look.sprites().centred(FarmingLayout.art("errand").tinted(tone));
        tagWords = InstrumentText.ENGRAVED.centred(Vec.ZERO, "", look.color(tone));
        tag = FarmingLayout.plated(look, tagWords);
        promptWords = InstrumentText.ENGRAVED.centred(Vec.ZERO, "", look.color(tone));
        prompt = FarmingLayout.plated(look, promptWords);
        FarmingLayout.Layer.MARKS.add(context, brackets, errand);
        FarmingLayout.Layer.FARMERS.add(context, figure);
        FarmingLayout.Layer.TAGS.add(context, tag, prompt);
        Stream.concat(WALK.stream(), Stream.of("work")).map(this::pose).forEach(look::sprite);
        Stream.of(Tool.values()).map(FarmerPiece::held).forEach(look::sprite);
        Stream.of("spray", "scatter").map(FarmingLayout::art).forEach(look::sprite);
    }

    private Art pose(String name) {
        return FarmingLayout.art(Keys.of(FarmingLayout.farmerIn(seat)) + "-" + name)
                .tinted(tone);
    }

    private static Art held(Tool tool) {
        return FarmingLayout.art("held-" + Keys.of(tool));
    }

    void draw(FarmingView view, boolean latched, double clock) {
        Farmer farmer = view.farmers().get(seat);
        Vec feet = FarmingLayout.toBoard(farmer.at());
        boolean working = farmer.busy() > 0 && !farmer.swapping();
        FrameSprite.placed(figure, feet);
        figure.setVisible(!view.choosing());
        mirror.setX(farmer.facingLeft() ? -1 : 1);
        body.show(pose(
                working ? "work" : farmer.walking() ? WALK.get((int) (clock * CELS_A_SECOND) % WALK.size()) : "stand"));
        tool.show(held(farmer.tool()));
        tool.setRotate(Math.rint(armAngle(farmer, clock)));
        drawStroke(farmer, working);
        drawMarks(farmer);
        tagWords.setText(tagOf(view, farmer));
        tag.setVisible(!view.choosing());
        FrameSprite.placed(tag, feet.plus(TAG));
        drawPrompt(view, farmer, latched);
    }

    private static double armAngle(Farmer farmer, double clock) {
        double done = 1 - farmer.busy();
        if (farmer.busy() == 0) {
            return farmer.walking() ? Numbers.lerp(-ARM_SWING, ARM_SWING, Ease.wave(clock, ARM_SECONDS)) : 0;
        } else if (farmer.swapping()) {
            return SHOW_OFF * Ease.wave(done, 1);
        } else if (farmer.tool() == Tool.HOE) {
            return Numbers.lerp(RAISED_HOE, GROUNDED_HOE, Ease.out(2 * done));
        }
        return TIP * Math.sin(Math.PI * done);
    }

    private void drawStroke(Farmer farmer, boolean working) {
        double done = 1 - farmer.busy();
        slash.setVisible(working && farmer.tool() == Tool.HOE);
        slash.setRotate(SLASH_DEGREES * Ease.out(done));
        slash.setOpacity(farmer.busy());
        poured.show(
                switch (farmer.tool()) {
                    case CAN -> working ? FarmingLayout.art("spray") : null;
                    case BUCKET -> working ? FarmingLayout.art("scatter") : null;
                    case HOE, BASKET -> null;
                });
        FrameSprite.placed(poured, POURED.plus(new Vec(0, FALL * done)));
    }

    private void drawMarks(Farmer farmer) {
        OptionalInt plot = GardenLayout.plotAt(farmer.at());
        Optional<Vec> underfoot = plot.isPresent()
                ? Optional.of(GardenLayout.centreOf(plot.getAsInt()))
                : GardenLayout.rackAt(farmer.at())
                        .map(rack -> GardenLayout.rackOf(rack).plus(MAT));
        brackets.setVisible(underfoot.isPresent());
        underfoot.ifPresent(place -> FrameSprite.placed(brackets, FarmingLayout.toBoard(place)));
        errand.setVisible(farmer.errand() != null);
        if (farmer.errand() != null) {
            FrameSprite.placed(errand, FarmingLayout.toBoard(farmer.errand()));
        }
    }

    private String tagOf(FarmingView view, Farmer farmer) {
        String name = FarmingLayout.nameOf(context, seat);
        return switch (farmer.tool()) {
            case BUCKET -> look.text("tag.seeds", name, view.seedsOf(farmer.seed()));
            case CAN -> look.text("tag.water", name, farmer.water());
            case HOE, BASKET -> name;
        };
    }

    private void drawPrompt(FarmingView view, Farmer farmer, boolean latched) {
        Seat own = new Seat(seat);
        Optional<Tool> rack = GardenLayout.rackAt(farmer.at());
        prompt.setVisible(
                context.seating().playerIn(own).isPresent() && !view.choosing() && (rack.isPresent() || latched));
        if (rack.isEmpty()) {
            promptWords.setText(look.text("prompt.latched"));
            FrameSprite.placed(prompt, FarmingLayout.toBoard(farmer.at()).plus(PROMPT));
            return;
        }
        promptWords.setText(
                rack.get() == farmer.tool()
                        ? look.text(
                                "prompt.seed",
                                context.keyName(own, KeyControl.OPTION),
                                look.texts().name("item", farmer.seed()))
                        : look.text(
                                "prompt.take",
                                context.keyName(own, KeyControl.ACTION),
                                look.texts().name("tool", rack.get())));
        FrameSprite.placed(prompt, SHED_PROMPT.plus(new Vec(0, seat * PROMPT_LINE)));
    }
}
