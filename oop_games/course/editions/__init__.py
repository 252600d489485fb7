"""An instructor's own selection of lessons and projects.

The instructor keeps a `course_folder`, and `release` makes an `edition` of it, which is one file.
A student's folder has a `subscription` to that file, and `hand_in` packs the work to send back.
"""
