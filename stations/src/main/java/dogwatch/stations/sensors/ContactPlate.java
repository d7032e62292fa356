package dogwatch.stations.sensors;

import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.ContactKnowledge;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelButtons;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.shape.Rectangle;

/** The plate for the selected contact, showing what is known of it and what to do next. */
final class ContactPlate extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(616, 0, 528, 356);
    private static final Rectangle2D STEPS = new Rectangle2D(136, 13, 372, 22);
    private static final Point2D GLYPH = new Point2D(38, 64);
    private static final double GLYPH_ZOOM = 1.25;
    private static final Rectangle2D TITLE = new Rectangle2D(66, 42, 270, 26);
    private static final Rectangle2D WHERE = new Rectangle2D(66, 67, 280, 18);
    private static final Rectangle2D CONFIDENCE_WORD = new Rectangle2D(358, 46, 150, 18);
    private static final Rectangle2D CONFIDENCE = new Rectangle2D(358, 70, 150, 10);
    private static final int CONFIDENCE_SEGMENTS = 10;
    private static final Rectangle2D FIRM_MARK =
            new Rectangle2D(CONFIDENCE.getMinX() + CONFIDENCE.getWidth() * ContactKnowledge.FIRM - 1, 66, 2, 18);
    private static final Rectangle2D BODY = new Rectangle2D(20, 94, 488, 158);
    private static final Rectangle2D ADVICE = new Rectangle2D(20, 254, 488, 44);
    private static final Rectangle2D KEYS = new Rectangle2D(20, 300, 488, 44);
    /** From the contact's name to the buttons. */
    private static final Rectangle2D WORKINGS = new Rectangle2D(0, 42, 0, 304);

    private static final double PROGRESS_HEIGHT = 5;

    private final Look look;
    private final StepStrip steps;
    private final SpriteSlot glyph;
    private final FixedLabel title = add(new FixedLabel(FixedLabel.Face.HEADING, TITLE, Pos.CENTER_LEFT));
    private final FixedLabel where = add(new FixedLabel(FixedLabel.Face.SMALL, WHERE, Pos.CENTER_LEFT));
    private final FixedLabel firmness = add(new FixedLabel(FixedLabel.Face.SMALL, CONFIDENCE_WORD, Pos.CENTER_LEFT));
    private final Meter confidence =
            add(new Meter(CONFIDENCE_SEGMENTS, CONFIDENCE.getWidth(), CONFIDENCE.getHeight()), CONFIDENCE);
    private final FixedLabel advice = add(new FixedLabel(FixedLabel.Face.ADVICE, ADVICE, Pos.CENTER_LEFT).wrapping());
    private final PanelPart workings = add(new PanelPart(WORKINGS));
    private final RecognitionChart chart;
    private final StrikeCard strike;
    private final Button scan;
    private final Button lock;
    private final Button relay;
    private final Rectangle progress;

    ContactPlate(Look look, SensorsActions actions) {
        super(BOX, look.text("contact"));
        this.look = look;
        setId("contact");
        advice.setId("advice");
        steps = add(new StepStrip(look, STEPS));
        glyph = add(new SpriteSlot(look), GLYPH);
        add(Shapes.box(FIRM_MARK, look.color(Tone.MUTED)));
        chart = add(new RecognitionChart(look, BODY, actions));
        strike = add(new StrikeCard(look, BODY));
        scan = add(PanelButtons.of(look, "scan", look.withKey("step.scan", KeyControl.ACTION), actions::scan));
        lock = add(PanelButtons.of(look, "lock", "", actions::toggleLock));
        relay = add(PanelButtons.of(look, "relay", look.withKey("step.relay", KeyControl.RELAY), actions::relay));
        progress = add(new Rectangle(0, PROGRESS_HEIGHT, look.color(Tone.INFO)));
        progress.setY(KEYS.getMaxY() - PROGRESS_HEIGHT - Boxes.TIGHT);
        progress.setMouseTransparent(true);
    }

    RecognitionChart chart() {
        return chart;
    }

    /** Returns the control for the next step in the work on a contact. */
    Node nextControl(ContactReading reading) {
        return switch (reading.step()) {
            case SCAN -> scan;
            case CLASSIFY -> chart;
            case LOCK, DONE -> lock;
            case RELAY -> relay;
        };
    }

    void show(ContactReading reading) {
        Contact contact = reading.contact();
        Strike coming = contact.strike();
        ContactReading.Step step = reading.step();
        boolean relays = step == ContactReading.Step.RELAY
                || (reading.ship().players() > 1 && contact.track().inbound());
        steps.setVisible(true);
        steps.show(
                step == ContactReading.Step.DONE && relays && !contact.warned() ? ContactReading.Step.RELAY : step,
                step != ContactReading.Step.LOCK || reading.wantsLock(),
                relays);
        glyph.show(ContactGlyphs.of(contact).zoomed(GLYPH_ZOOM));
        title.show(reading.title(), ContactGlyphs.tone(contact));
        where.show(reading.whereabouts(), Tone.MUTED);
        showConfidence(contact.plot().confidence(), reading.faint() ? Tone.CAUTION : Tone.INFO);
        advice.show(reading.advice());
        chart.setVisible(coming == null);
        strike.setVisible(coming != null);
        if (coming == null) {
            chart.show(reading);
        } else {
            strike.show(contact, coming, reading.ship().now());
        }
        arrangeKeys(relays);
        boolean raised = coming != null && contact.alarm() == Contact.Alarm.RAISED;
        boolean lockable = reading.canLock() || ContactReading.scanAllowsLock(reading.ship(), contact);
        set(scan, reading.inRange(), reading.needsScan() && !lockable);
        set(lock, lockable, step == ContactReading.Step.LOCK && lockable && reading.wantsLock());
        set(relay, raised, raised);
        lock.setText(look.withKey(contact.plot().locked() ? "release" : "step.lock", KeyControl.LOCK));
        if (reading.relayProgress().isPresent()) {
            showProgress(relay, reading.relayProgress().getAsDouble());
        } else {
            showProgress(scan, reading.scanProgress().orElse(0));
        }
    }

    void showNothing(ArrayReading array) {
        steps.setVisible(false);
        glyph.show(ContactGlyphs.art("blip").tinted(Tone.LINE).zoomed(GLYPH_ZOOM));
        title.show(look.text("contact.none"), Tone.MUTED);
        where.show(look.text("contact.none.where", Math.round(array.range())), Tone.MUTED);
        showConfidence(0, Tone.MUTED);
        advice.show(look.text(array.dead() ? "advice.dead" : "advice.none"), Tone.MUTED);
        chart.setVisible(true);
        chart.showNothing();
        strike.setVisible(false);
        arrangeKeys(false);
        set(scan, false, false);
        set(lock, false, false);
        lock.setText(look.withKey("step.lock", KeyControl.LOCK));
        showProgress(scan, 0);
    }

    private void showConfidence(double share, Tone tone) {
        firmness.show(look.text("contact.confidence", Texts.percent(share)), tone);
        tone.on(confidence).showing(share);
    }

    private void arrangeKeys(boolean relays) {
        relay.setVisible(relays);
        List<Button> keys = relays ? List.of(scan, lock, relay) : List.of(scan, lock);
        double pitch = Math.floor((KEYS.getWidth() + Boxes.GAP) / keys.size());
        for (int i = 0; i < keys.size(); i++) {
            keys.get(i).resizeRelocate(KEYS.getMinX() + i * pitch, KEYS.getMinY(), pitch - Boxes.GAP, KEYS.getHeight());
        }
    }

    private void showProgress(Button key, double share) {
        progress.setX(key.getLayoutX() + Boxes.TIGHT);
        progress.setWidth(Math.rint(share * (key.getWidth() - 2 * Boxes.TIGHT)));
    }

    private static void set(Button key, boolean usable, boolean next) {
        PanelButtons.offer(key, usable);
        PanelButtons.light(key, next);
    }

    Node workings() {
        return workings;
    }
}
