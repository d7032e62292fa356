package dogwatch.styles;

import dogwatch.sim.contract.Numbers;
import javafx.geometry.Point3D;
import javafx.scene.paint.Color;

/** Colour vision, with the deficiencies as Machado, Oliveira and Fernandes (2009) model them at full severity. */
enum Sight {
    NORMAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
    PROTANOPIA(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
    DEUTERANOPIA(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
    TRITANOPIA(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

    private static final Point3D TO_X = new Point3D(0.4124, 0.3576, 0.1805).multiply(1 / 0.95047);
    private static final Point3D TO_LUMINANCE = new Point3D(0.2126, 0.7152, 0.0722);
    private static final Point3D TO_Z = new Point3D(0.0193, 0.1192, 0.9505).multiply(1 / 1.08883);

    @SuppressWarnings("ImmutableEnumChecker") // never written to
    private final double[] matrix;

    Sight(double... matrix) {
        this.matrix = matrix;
    }

    /** As WCAG defines it. */
    static double contrast(Color one, Color other) {
        double first = linear(one).dotProduct(TO_LUMINANCE) + 0.05;
        double second = linear(other).dotProduct(TO_LUMINANCE) + 0.05;
        return Math.max(first, second) / Math.min(first, second);
    }

    /** The distance in CIELAB. */
    double difference(Color one, Color other) {
        return lab(one).distance(lab(other));
    }

    private Point3D lab(Color color) {
        Point3D seen = new Point3D(row(0, color), row(3, color), row(6, color));
        double x = compressed(seen.dotProduct(TO_X));
        double y = compressed(seen.dotProduct(TO_LUMINANCE));
        double z = compressed(seen.dotProduct(TO_Z));
        return new Point3D(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    private double row(int start, Color color) {
        return Numbers.clamp(linear(color).dotProduct(matrix[start], matrix[start + 1], matrix[start + 2]), 0, 1);
    }

    private static double compressed(double share) {
        return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
    }

    private static Point3D linear(Color color) {
        return new Point3D(linear(color.getRed()), linear(color.getGreen()), linear(color.getBlue()));
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
