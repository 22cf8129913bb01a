package babyshark.awt;

/** Stands in for java.awt.Point, which the page's Java does not have. */
public class Point implements Cloneable, java.io.Serializable {
    public int x, y;

    public Point() {}
    public Point(Point other) { this(other.x, other.y); }
    public Point(int x, int y) { this.x = x; this.y = y; }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(this); }
    public void setLocation(Point other) { move(other.x, other.y); }
    public void setLocation(int x, int y) { move(x, y); }
    public void move(int x, int y) { this.x = x; this.y = y; }
    public void translate(int dx, int dy) { move(x + dx, y + dy); }
    public double distance(Point other) { return Math.hypot(x - other.x, y - other.y); }

    @Override public Object clone() { return new Point(this); }
    @Override public boolean equals(Object other) { return other instanceof Point point && x == point.x && y == point.y; }
    @Override public int hashCode() { return 31 * x + y; }
    @Override public String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }
}
