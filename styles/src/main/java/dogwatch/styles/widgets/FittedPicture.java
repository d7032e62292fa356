package dogwatch.styles.widgets;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/** Shows a picture of a fixed size whole and centred in whatever room it is given, and never above a largest scale. */
public final class FittedPicture extends Region {
    private final Region picture;
    private final Dimension2D size;
    private final double largest;
    private final Scale scale = new Scale();

    public FittedPicture(Region picture, Dimension2D size, double largest) {
        this.picture = LargeText.fixed(picture);
        this.size = size;
        this.largest = largest;
        picture.getTransforms().add(scale);
        getChildren().add(picture);
        setMinSize(0, 0);
        setPrefSize(size.getWidth() * largest, size.getHeight() * largest);
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.min(largest, Math.min(getWidth() / size.getWidth(), getHeight() / size.getHeight()));
        scale.setX(factor);
        scale.setY(factor);
        picture.resizeRelocate(
                snapPositionX((getWidth() - factor * size.getWidth()) / 2),
                snapPositionY((getHeight() - factor * size.getHeight()) / 2),
                size.getWidth(),
                size.getHeight());
    }
}
